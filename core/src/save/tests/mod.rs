mod damage;
mod fixtures;
mod round_trips;

use std::collections::BTreeMap;

use super::*;
use crate::generate::{Recipe, Style};
use crate::input::Calibration;
use crate::play::{Game, Time, Tool};
use crate::puzzle::{Cell, GridSize};
use crate::solve::Grade;
use crate::{Control, Large, Small, Theme};

#[derive(Clone, Default)]
struct Memory {
    slots: BTreeMap<Slot, Vec<u8>>,
    aside: Vec<Vec<u8>>,
    writes: usize,
    unreadable: Option<Slot>,
    write_error: Option<StoreError>,
    cannot_set_aside: bool,
}

impl Memory {
    fn saves(&mut self) -> Saves<'_> {
        Saves::new(self)
    }
}

impl Store for Memory {
    fn load(&mut self, slot: Slot, buffer: &mut [u8]) -> Result<Option<usize>, StoreError> {
        if self.unreadable == Some(slot) {
            return Err(StoreError::Failed);
        }
        let Some(record) = self.slots.get(&slot) else { return Ok(None) };
        buffer.get_mut(..record.len()).ok_or(StoreError::Damaged)?.copy_from_slice(record);
        Ok(Some(record.len()))
    }

    fn save(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), StoreError> {
        self.write_error.map_or(Ok(()), Err)?;
        self.writes += 1;
        self.slots.insert(slot, bytes.to_vec());
        Ok(())
    }

    fn set_aside(&mut self, slot: Slot) -> Result<(), StoreError> {
        if self.cannot_set_aside {
            return Err(StoreError::ReadOnly);
        }
        self.aside.extend(self.slots.remove(&slot));
        Ok(())
    }
}

fn time(ms: u32, is_hinted: bool) -> Time {
    Time { ms, is_hinted }
}

fn solved(saves: &mut Saves) -> Vec<(u32, Time)> {
    let mut all = Vec::new();
    saves.each_solved(&mut |id, time| all.push((id, time)));
    all
}

fn recipe() -> Recipe {
    Recipe::new(GridSize::clamped::<Small>(5, 3)).with_style(Style::Mirror).with_grade(Grade::Hard)
}

/// All that is saved of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Saved<C: Capacity> {
    entry: Entry,
    game: Game<C>,
}

impl Saves<'_> {
    fn put<C: Capacity>(&mut self, saved: &Saved<C>) -> bool {
        self.save_game(&saved.entry, &saved.game)
    }

    fn load_game<C: Capacity>(&mut self, kind: Kind) -> Option<Saved<C>> {
        let mut game = Game::empty();
        self.load_game_into(kind, &mut game).map(|entry| Saved { entry, game })
    }
}

/// A game with every sort of edit, a step of two edits, a checkpoint and something to redo.
fn sample_game<C: Capacity>(kind: Kind) -> Saved<C> {
    let mut game = Game::new("5x3:1/2/3/2/1/1/3/5".parse().unwrap());
    game.press(Cell::new(2, 2), Tool::Fill);
    game.drag(Cell::new(0, 2), Cell::new(4, 2), Tool::Fill);
    game.set_checkpoint();
    game.drag(Cell::new(4, 0), Cell::new(4, 1), Tool::Cross);
    game.return_to_checkpoint();
    game.drag(Cell::new(0, 0), Cell::new(0, 1), Tool::Cross);
    game.press(Cell::new(2, 0), Tool::Fill);
    game.undo();
    game.restore_time(time(83_250, kind == Kind::Climb));
    let (origin, title) = match kind {
        Kind::Picture => (Origin::Picture { id: 0x1234_5678 }, ""),
        Kind::Random => (Origin::Random { recipe: recipe(), grade: Grade::Easy }, "Random"),
        Kind::Climb => (Origin::Climb { level: 7, grade: Grade::Medium }, "Climb"),
        Kind::Opened => (Origin::Opened { has_several_solutions: true }, "Pyramide à 3 étages"),
        Kind::Drawing(index) => (Origin::Drawing { index }, ""),
    };
    Saved { game, entry: Entry { origin, title: title.try_into().unwrap(), cursor: Cell::new(3, 1) } }
}

fn sample_settings() -> Settings {
    Settings {
        theme: Theme::Night,
        control: Control::Pad,
        has_sound: false,
        crosses_finished_lines: true,
        has_played: true,
        recipe: recipe(),
        calibration: Some(
            Calibration::from_bytes([0, 2, 0, 0, 200, 0, 20, 0, 0, 0, 0, 1, 44, 1, 30, 0]).unwrap(),
        ),
        ..Settings::default()
    }
}

fn sample_records() -> Records {
    let mut records = Records { climb: 6, highest_climb: 11, ..Records::default() };
    records.squares[0][1] = Some(time(9_000, false));
    records.squares[5][3] = Some(time(3_600_000, true));
    records
}

/// Writes one record of every kind.
fn save_samples(saves: &mut Saves) {
    saves.save_settings(&sample_settings());
    saves.save_records(&sample_records());
    for kind in [Kind::Opened, Kind::Picture, Kind::Random, Kind::Climb] {
        saves.put(&sample_game::<Small>(kind));
    }
    saves.record_picture(0xCAFE_F00D, time(41_000, false));
    saves.record_picture(7, time(120_500, true));
}

fn samples() -> Memory {
    let mut memory = Memory::default();
    save_samples(&mut memory.saves());
    memory
}
