use oorandom::Rand32;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::bits::Word;
use crate::play::history::Edit;
use crate::puzzle::{Grid, Line, LineMarks, Puzzle};

fn played<C: Capacity>(width: usize, height: usize, moves: usize, seed: u64) -> Saved<C> {
    let mut rng = Rand32::new(seed);
    let mut picture = Grid::<C>::new(width, height).unwrap();
    picture.size().cells().for_each(|cell| picture.set(cell, rng.rand_u32() % 2 == 1));
    let mut game = Game::new(Puzzle::from_picture(&picture));
    let mut cursor = Cell::default();
    for _ in 0..moves {
        let from = cursor;
        cursor = Cell::new(rng.rand_range(0..width as u32) as u8, rng.rand_range(0..height as u32) as u8);
        let tool = if rng.rand_u32() % 2 == 1 { Tool::Fill } else { Tool::Cross };
        game.pass_time(rng.rand_range(0..5000));
        match rng.rand_range(0..20) {
            0 => game.set_checkpoint(),
            1 => game.return_to_checkpoint(),
            2 => _ = game.redo(),
            3..6 => _ = game.undo(),
            6..12 => game.press(cursor, tool),
            _ => game.drag(from, cursor, tool),
        }
    }
    Saved { game, entry: Entry { cursor, ..sample_game::<C>(Kind::Opened).entry } }
}

fn stored<C: Capacity>(saved: &Saved<C>) -> Memory {
    let mut memory = Memory::default();
    assert!(memory.saves().put(saved));
    assert_eq!(memory.saves().load_game(Kind::Opened).as_ref(), Some(saved));
    let summary = Summary { origin: saved.entry.origin, is_under_way: saved.game.is_under_way() };
    assert_eq!(memory.saves().summary::<C>(Kind::Opened), Some(summary));
    memory
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_small_game_comes_back_on_both(width in 2..=30_usize, height in 2..=30_usize, moves in 0..300_usize, seed: u64) {
        let small = played::<Small>(width, height, moves, seed);
        let mut memory = stored(&small);
        let large = memory.saves().load_game::<Large>(Kind::Opened).unwrap();
        prop_assert_eq!(large.game.marks().to_string(), small.game.marks().to_string());
        prop_assert_eq!(stored(&large).slots, memory.slots);
    }

    #[test]
    fn a_large_game_comes_back(width in 2..=120_usize, height in 2..=120_usize, moves in 0..600_usize, seed: u64) {
        stored(&played::<Large>(width, height, moves, seed));
    }
}

fn longest_game_is_as_computed<C: Capacity>() {
    let mut saved = played::<C>(C::MAX_SIDE, C::MAX_SIDE, 0, 1);
    let flips = LineMarks { filled: C::Word::from(0b101), crossed: C::Word::ZERO };
    let edit = Edit { line: Line::row(0), flips, continues_step: false };
    saved.game.set_checkpoint();
    saved.game.restore_history(std::iter::repeat_n(edit, C::MAX_EDITS), 0);
    saved.entry.title = "x".repeat(64).as_str().try_into().unwrap();
    saved.entry.origin = sample_game::<C>(Kind::Random).entry.origin;
    let mut memory = Memory::default();
    assert!(memory.saves().put(&saved));
    assert_eq!(memory.slots[&Slot::game(Kind::Random)].len(), crate::save::game::longest::<C>());
    assert_eq!(memory.saves().load_game(Kind::Random), Some(saved));
}

#[test]
fn the_longest_game_is_exactly_as_long_as_computed() {
    longest_game_is_as_computed::<Small>();
    longest_game_is_as_computed::<Large>();
}

#[test]
fn a_press_takes_three_bytes() {
    let mut saved = played::<Small>(15, 15, 0, 1);
    saved.entry.title.clear();
    let len = |saved: &Saved<Small>| stored(saved).slots[&Slot::game(Kind::Opened)].len();
    assert_eq!(len(&saved), 143);
    saved.game.puzzle().size().cells().for_each(|cell| saved.game.press(cell, Tool::Cross));
    assert_eq!(len(&saved), 143 + 3 * 130);
}

#[test]
fn every_choice_of_setting_comes_back() {
    let mut all = vec![Settings::default()];
    let mut vary = |change: &dyn Fn(&mut Settings)| {
        all.push(Settings::default());
        change(all.last_mut().unwrap());
    };
    Theme::ALL.iter().for_each(|&theme| vary(&|settings| settings.theme = theme));
    Control::ALL.iter().for_each(|&control| vary(&|settings| settings.control = control));
    Style::ALL.iter().for_each(|&style| vary(&|settings| settings.recipe.style = style));
    Grade::ALL.iter().for_each(|&grade| vary(&|settings| settings.recipe.grade = Some(grade)));
    vary(&|settings| settings.recipe = Recipe::new(GridSize::clamped::<Large>(120, 2)));
    vary(&|settings| settings.strikes_numbers = false);
    vary(&|settings| settings.shows_broken_lines = false);
    vary(&|settings| settings.has_played = true);
    let mut memory = samples();
    for settings in all {
        assert!(memory.saves().save_settings(&settings));
        assert_eq!(memory.saves().settings(), settings);
    }
}

#[test]
fn only_changes_are_written() {
    let mut memory = Memory { writes: 0, ..samples() };
    let mut saved = sample_game::<Small>(Kind::Climb);
    let mut saves = memory.saves();
    assert!(saves.put(&saved) && saves.save_settings(&sample_settings()));
    assert!(saves.save_game(&Entry::new(Origin::Tutorial), &saved.game));
    assert_eq!(memory.writes, 0);
    saved.game.redo();
    assert!(memory.saves().put(&saved));
    assert_eq!(memory.writes, 1);
}

#[test]
fn a_game_is_forgotten_at_the_capacity_that_played_it() {
    let mut saved = sample_game::<Large>(Kind::Opened);
    saved.game = Game::new(crate::puzzle::Puzzle::from_picture(
        &Grid::from_rows(&["#".repeat(31), "#".into()]).unwrap(),
    ));
    let mut memory = Memory::default();
    assert!(memory.saves().put(&saved));

    let mut large = memory.clone();
    let mut saves = large.saves();
    saves.forget_game::<Large>(Kind::Opened);
    assert_eq!((saves.summary::<Large>(Kind::Opened), saves.trouble), (None, None));
    assert!(large.aside.is_empty());

    // A small build cannot have played it, so it keeps the record for one that can.
    let mut small = memory.clone();
    small.saves().forget_game::<Small>(Kind::Opened);
    assert_eq!(small.aside, [memory.slots[&Slot::game(Kind::Opened)].clone()]);
}

#[test]
fn forgetting_a_game_makes_the_one_before_the_last() {
    let mut memory = samples();
    let mut saves = memory.saves();
    for kind in [Kind::Climb, Kind::Random, Kind::Picture, Kind::Opened] {
        assert_eq!(saves.last_kind::<Small>(), Some(kind));
        saves.forget_game::<Small>(kind);
        assert_eq!(saves.load_game::<Small>(kind), None);
    }
    assert_eq!((saves.last_kind::<Small>(), saves.trouble), (None, None));
}

#[test]
fn pictures_keep_their_best_times_over_many_pages() {
    let mut memory = Memory::default();
    let mut saves = memory.saves();
    let mut expected: Vec<_> = (0..200).map(|id| (id, time(1000 + id, true))).collect();
    for &(id, time) in &expected {
        assert_eq!(saves.record_picture(id, time), None);
    }
    for id in [0, 63, 64, 100, 199] {
        assert_eq!(saves.record_picture(id, time(9000, false)), Some(time(1000 + id, true)));
        assert_eq!(saves.record_picture(id, time(1, true)), Some(time(9000, false)));
        expected[id as usize].1 = time(9000, false);
    }
    assert_eq!((solved(&mut saves), saves.trouble), (expected.clone(), None));

    memory.slots.remove(&Slot::solved(2));
    memory.slots.get_mut(&Slot::solved(1)).unwrap().pop();
    expected.drain(64..192);
    for _ in 0..2 {
        assert_eq!(solved(&mut memory.saves()), expected, "later pages outlive lost ones");
    }
}

#[test]
fn a_game_too_big_for_the_capacity_is_set_aside() {
    for saved in [played::<Large>(31, 5, 3, 1), played(20, 20, 300, 1), played(120, 120, 3, 1)] {
        let mut memory = stored(&saved);
        let record = memory.slots[&Slot::game(Kind::Opened)].clone();
        assert_eq!(memory.saves().load_game::<Small>(Kind::Opened), None);
        assert_eq!(memory.aside, [record]);
    }
}

#[test]
fn my_picture_is_none_if_it_is_missing_blank_or_past_the_last() {
    let mut memory = Memory::default();
    let mut blank = sample_game::<Small>(Kind::Drawing(1));
    blank.game.restart();
    for saved in [blank, sample_game(Kind::Drawing(DRAWINGS - 1)), sample_game(Kind::Drawing(DRAWINGS))] {
        assert!(memory.saves().put(&saved));
    }
    let is_found = |index| my_picture::<Small>(&mut memory, index).is_some();
    assert_eq!([0, 1, MY_PICTURES - 1, MY_PICTURES].map(is_found), [false, false, true, false]);
}

#[test]
fn with_no_store_nothing_is_kept_and_nothing_is_reported() {
    let mut store = NoStore;
    let mut saves = Saves::new(&mut store);
    save_samples(&mut saves);
    assert_eq!((saves.settings(), saves.last_kind::<Small>()), (Settings::default(), None));
    assert_eq!(saves.trouble, None);
}
