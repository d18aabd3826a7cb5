//! Keeping games, settings and records while the power is off.
//!
//! A frontend provides a [`Store`], which keeps bytes by [`Slot`] and need not understand them.
//! Every record is versioned and checksummed, and is checked whole before it is used or replaced.

mod fields;
#[cfg(feature = "flash")]
mod flash;
mod game;
mod record;
mod solved;
mod store;
#[cfg(test)]
mod tests;

#[cfg(feature = "flash")]
pub use flash::FlashStore;
pub use store::{NoStore, Slot, Store, StoreError};

use crate::Capacity;
use crate::play::{DRAWINGS, Entry, Game, Kind, Origin, Records};
use crate::puzzle::Grid;
use crate::settings::Settings;
use fields::{KINDS, RECORDS_BYTES, SETTINGS_BYTES};
use record::{FRAME_BYTES, Reader, Writer};

/// How many pictures of their own the player can keep.
pub const MY_PICTURES: usize = DRAWINGS as usize;

/// One of the pictures that the player drew in the editor, counted from 0; `None` if it is blank,
/// or cannot be read.
pub fn my_picture<C: Capacity>(store: &mut impl Store, index: usize) -> Option<Grid<C>> {
    let mut game = Game::empty();
    let is_loaded = index < MY_PICTURES
        && Saves::new(store).load_game_into(Kind::Drawing(index as u8), &mut game).is_some();
    (is_loaded && !game.marks().is_all_open()).then(|| game.marks().filled().clone())
}

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// A record was damaged, or too big for this capacity.
    SetAside,
    Newer,
    CannotSave(StoreError),
    CannotLoad,
}

/// What a menu needs to know of a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub origin: Origin,
    /// Whether starting over would lose anything.
    pub is_under_way: bool,
}

/// The slot may hold something that has not been read, so it must not be written.
struct Blocked;

type Parser<'a> = &'a mut dyn FnMut(&mut Reader);

/// The records in a store. A method that fails notes its `trouble` and falls back.
pub(crate) struct Saves<'a> {
    pub store: &'a mut dyn Store,
    /// The latest.
    pub trouble: Option<Trouble>,
    /// Counts the records set aside.
    set_aside: u8,
}

impl<'a> Saves<'a> {
    pub fn new(store: &'a mut dyn Store) -> Self {
        Self { store, trouble: None, set_aside: 0 }
    }

    /// The recipe's size may be more than a small capacity holds.
    pub fn settings(&mut self) -> Settings {
        let (buffer, mut settings) = (&mut [0; FRAME_BYTES + SETTINGS_BYTES], Settings::default());
        match self.read(Slot::SETTINGS, buffer, &mut |body| settings = fields::read_settings(body)) {
            Ok(Some(_)) => settings,
            _ => Settings::default(),
        }
    }

    pub fn save_settings(&mut self, settings: &Settings) -> bool {
        let buffer = &mut [0; FRAME_BYTES + SETTINGS_BYTES];
        let check: Parser = &mut |body| _ = fields::read_settings(body);
        self.replace(Slot::SETTINGS, buffer, check, &|out| fields::write_settings(out, settings))
    }

    pub fn records(&mut self) -> Records {
        let (buffer, mut records) = (&mut [0; FRAME_BYTES + RECORDS_BYTES], Records::default());
        match self.read(Slot::RECORDS, buffer, &mut |body| fields::read_records(body, &mut records)) {
            Ok(Some(_)) => records,
            _ => Records::default(),
        }
    }

    pub fn save_records(&mut self, records: &Records) -> bool {
        let buffer = &mut [0; FRAME_BYTES + RECORDS_BYTES];
        let check: Parser = &mut |body| fields::read_records(body, &mut Records::default());
        self.replace(Slot::RECORDS, buffer, check, &|out| fields::write_records(out, records))
    }

    /// Stores the game under its kind, and makes that kind the most recent. A game of no kind has
    /// nothing to store, which counts as success.
    pub fn save_game<C: Capacity>(&mut self, entry: &Entry, game: &Game<C>) -> bool {
        let Some(kind) = entry.origin.kind() else { return true };
        self.replace_game(kind, Some((entry, game))) && (!kind.is_game() || self.make_recent(kind))
    }

    /// Returns `None`, with `game` untouched, unless there is a game whose record checks whole.
    pub fn load_game_into<C: Capacity>(&mut self, kind: Kind, game: &mut Game<C>) -> Option<Entry> {
        let mut entry = None;
        self.read_game::<C>(kind, &mut |body| entry = Some(game::read(body, kind, game)));
        entry
    }

    pub fn summary<C: Capacity>(&mut self, kind: Kind) -> Option<Summary> {
        self.read_game::<C>(kind, &mut |_| {})
    }

    pub fn forget_game<C: Capacity>(&mut self, kind: Kind) {
        self.replace_game::<C>(kind, None);
    }

    /// The most recent kind that has a game.
    pub fn last_kind<C: Capacity>(&mut self) -> Option<Kind> {
        let order = self.recent().ok().flatten().unwrap_or(KINDS);
        order.iter().copied().find(|&kind| self.summary::<C>(kind).is_some())
    }

    fn replace_game<C: Capacity>(&mut self, kind: Kind, saved: Option<(&Entry, &Game<C>)>) -> bool {
        let check: Parser = &mut |body| _ = game::check::<C>(body, kind);
        self.replace(Slot::game(kind), game_buffer::<C>().0.as_mut(), check, &|out| {
            if let Some((entry, game)) = saved {
                game::write(out, entry, game);
            }
        })
    }

    fn read_game<C: Capacity>(&mut self, kind: Kind, parse: Parser) -> Option<Summary> {
        let (mut buffer, mut summary) = (game_buffer::<C>(), None);
        let check: Parser = &mut |body| summary = game::check::<C>(body, kind);
        let mut body = self.read(Slot::game(kind), buffer.0.as_mut(), check).ok()??;
        if summary.is_some() {
            parse(&mut body);
        }
        summary
    }

    fn recent(&mut self) -> Result<Option<[Kind; 4]>, Blocked> {
        let (buffer, mut order) = (&mut [0; FRAME_BYTES + KINDS.len()], KINDS);
        let body = self.read(Slot::RECENT, buffer, &mut |body| order = fields::read_recent(body))?;
        Ok(body.map(|_| order))
    }

    fn make_recent(&mut self, kind: Kind) -> bool {
        match self.recent() {
            Err(Blocked) => false,
            Ok(Some([last, ..])) if last == kind => true,
            Ok(order) => self.write(Slot::RECENT, &mut [0; FRAME_BYTES + KINDS.len()], &|out| {
                out.u8(kind.number());
                for &other in order.as_ref().unwrap_or(&KINDS).iter().filter(|&&other| other != kind) {
                    out.u8(other.number());
                }
            }),
        }
    }

    /// Writes a record, once the old one has passed `check` or been set aside.
    fn replace(&mut self, slot: Slot, buffer: &mut [u8], check: Parser, body: &dyn Fn(&mut Writer)) -> bool {
        let Ok(old) = self.read(slot, buffer, check) else { return false };
        let has_old = old.is_some();
        let encode = |buffer: &mut [u8]| record::encode(slot, buffer, body);
        if has_old && matches!(encode(buffer), Some((_, false))) {
            return true;
        }
        let result = self.store.save_using(slot, buffer, &|buffer| Some(encode(buffer)?.0));
        self.note(result)
    }

    /// The body from its start, if `parse` finds it whole. `None` if the slot is empty, or is now
    /// that its record has been set aside.
    fn read<'b>(
        &mut self,
        slot: Slot,
        buffer: &'b mut [u8],
        parse: Parser,
    ) -> Result<Option<Reader<'b>>, Blocked> {
        let len = match self.store.load(slot, buffer) {
            Ok(None) => return Ok(None),
            Ok(Some(len)) => len,
            Err(StoreError::Damaged) => 0,
            Err(_) => {
                self.trouble = Some(Trouble::CannotLoad);
                return Err(Blocked);
            }
        };
        let mut trouble = Trouble::SetAside;
        match record::body(slot, buffer.get(..len).unwrap_or_default()) {
            Ok(mut body) => {
                parse(&mut body);
                if body.is_whole() {
                    return Ok(Some(Reader::of_checked(buffer.get(..len).unwrap_or_default())));
                }
            }
            Err(fault) => trouble = fault,
        }
        let result = self.store.set_aside_using(slot, buffer);
        self.trouble = Some(trouble);
        self.set_aside = self.set_aside.wrapping_add(1);
        if self.note(result) { Ok(None) } else { Err(Blocked) }
    }

    /// Writes a record whose `body` may keep some of what `buffer` holds.
    fn write(&mut self, slot: Slot, buffer: &mut [u8], body: &dyn Fn(&mut Writer)) -> bool {
        let record = record::encode(slot, buffer, body).and_then(|(len, _)| buffer.get(..len));
        let result = record.map_or(Err(StoreError::Failed), |record| self.store.save(slot, record));
        self.note(result)
    }

    fn note(&mut self, result: Result<(), StoreError>) -> bool {
        if let Err(error) = result {
            self.trouble = Some(Trouble::CannotSave(error));
        }
        result.is_ok()
    }
}

/// Some flash drivers need their buffers aligned.
#[repr(align(4))]
struct Aligned<T>(T);

fn game_buffer<C: Capacity>() -> Aligned<C::SaveBuffer> {
    const { assert!(game::longest::<C>() <= size_of::<C::SaveBuffer>(), "the longest game must fit") };
    const { Aligned(C::SAVE_BUFFER) }
}
