//! Files that every later release must open. Never change them: add a folder for a new version.

use super::*;
use crate::play::{Direction, Drawing};

fn version_1() -> Memory {
    let slots = [Slot::SETTINGS, Slot::RECORDS, Slot::RECENT, Slot::solved(0)];
    let read = |slot| std::fs::read(format!("{}/tests/saves/v1/{slot}.sav", env!("CARGO_MANIFEST_DIR")));
    let slots = slots.into_iter().chain(KINDS.map(Slot::game)).map(|slot| (slot, read(slot).unwrap()));
    Memory { slots: slots.collect(), ..Memory::default() }
}

fn opens<C: Capacity>(saves: &mut Saves) {
    assert_eq!(saves.settings(), sample_settings());
    assert_eq!(saves.records(), sample_records());
    assert_eq!(solved(saves), [(0xCAFE_F00D, time(41_000, false)), (7, time(120_500, true))]);
    assert_eq!(saves.last_kind::<C>(), Some(Kind::Climb));
    for kind in KINDS {
        let mut saved = saves.load_game::<C>(kind).unwrap();
        assert_eq!(saved, sample_game(kind));
        assert_eq!(saved.game.marks().to_string(), "x....\nx....\n#####");
        assert!(saved.game.redo());
        assert_eq!(saved.game.marks().to_string(), "x.#..\nx....\n#####");
        assert_eq!((0..).take_while(|_| saved.game.undo()).count(), 6);
        assert!(saved.game.marks().is_all_open());
    }
    assert_eq!(saves.trouble, None);
}

#[test]
fn version_1_opens() {
    opens::<Small>(&mut version_1().saves());
    opens::<Large>(&mut version_1().saves());
}

#[test]
fn a_picture_of_version_1_opens_with_its_history() {
    let record = include_bytes!("../../../tests/saves/v1/my-picture-1.sav").to_vec();
    let mut store = Memory { slots: [(Slot::game(Kind::Drawing(0)), record)].into(), ..Memory::default() };
    let picture = my_picture::<Small>(&mut store, 0).unwrap();
    assert_eq!(picture.to_string(), format!("##........\n.#........{}", "\n..........".repeat(8)));
    let mut saved = store.saves().load_game::<Large>(Kind::Drawing(0)).unwrap();
    let mut go =
        |direction| saved.game.edit_sheet(|sheet| Drawing::on(sheet, |drawing| drawing.go(direction)));
    assert_eq!(go(Direction::Redo), Some(Cell::new(2, 2)));
    assert_eq!(core::iter::from_fn(|| go(Direction::Undo)).count(), 4);
}

#[test]
fn version_1_is_written_byte_for_byte() {
    assert_eq!(samples().slots, version_1().slots);
}

#[test]
fn slots_keep_their_numbers_and_names() {
    let slots: Vec<_> = samples()
        .slots
        .keys()
        .map(|slot| format!("{} {slot} {}", slot.number(), slot.is_per_window()))
        .collect();
    assert_eq!(
        slots.join(", "),
        "0 settings false, 1 records false, 2 recent true, 4 game-picture true, 5 game-random true, \
         6 game-climb true, 7 game-opened true, 64 solved-0 false"
    );
}

#[test]
fn drawings_and_solved_pages_are_shared_and_end_where_documented() {
    let slots = [
        Slot::game(Kind::Drawing(0)),
        Slot::game(Kind::Drawing(DRAWINGS - 1)),
        Slot::solved(1),
        Slot::solved(Slot::SOLVED_PAGES - 1),
    ];
    assert_eq!(
        slots.map(|slot| format!("{} {slot}", slot.number())),
        ["32 my-picture-1", "47 my-picture-16", "65 solved-1", "4095 solved-4031"]
    );
    assert!(!slots.into_iter().any(Slot::is_per_window));
}
