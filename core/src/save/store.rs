//! What a frontend provides: bytes kept by slot.

use core::fmt;

use crate::play::Kind;

/// Somewhere to keep records while the power is off.
pub trait Store {
    /// Copies the slot's record to the start of `buffer` and returns its length, or `None` if the
    /// slot is empty. The rest of `buffer` is scratch space.
    ///
    /// # Errors
    /// [`StoreError::Damaged`] if the record is longer than `buffer`. After any other error, the
    /// game does not write to the slot until a load succeeds.
    fn load(&mut self, slot: Slot, buffer: &mut [u8]) -> Result<Option<usize>, StoreError>;

    /// Replaces the slot's record. If the power fails, the slot must hold the old one or the new one.
    ///
    /// # Errors
    /// If the record was not stored.
    fn save(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), StoreError>;

    /// Keeps a damaged or newer record somewhere else, and empties the slot.
    ///
    /// # Errors
    /// If the record is still in the slot.
    fn set_aside(&mut self, slot: Slot) -> Result<(), StoreError>;

    /// [`Self::save`], for a store that needs scratch space and would rather borrow `buffer` than
    /// take more stack. `write` may be called many times. It puts the record at the start of what
    /// it is given and returns its length, or `None` if it does not fit.
    ///
    /// # Errors
    /// If the record was not stored.
    fn save_using(
        &mut self,
        slot: Slot,
        buffer: &mut [u8],
        write: &dyn Fn(&mut [u8]) -> Option<usize>,
    ) -> Result<(), StoreError> {
        let record = write(buffer).and_then(|len| buffer.get(..len));
        self.save(slot, record.ok_or(StoreError::Failed)?)
    }

    /// [`Self::set_aside`], with scratch space lent likewise.
    ///
    /// # Errors
    /// If the record is still in the slot.
    fn set_aside_using(&mut self, slot: Slot, _buffer: &mut [u8]) -> Result<(), StoreError> {
        self.set_aside(slot)
    }
}

/// The name of one record. It displays as a file stem, such as `game-random` or `solved-0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u16);

const FIRST_GAME: u16 = 4;
/// The slots from here to the solved pages are for the player's own pictures.
const FIRST_DRAWING: u16 = 32;
const FIRST_SOLVED: u16 = 64;
const _: () = assert!(Slot::game(Kind::Drawing(0)).0 == FIRST_DRAWING);

impl Slot {
    pub(crate) const SETTINGS: Self = Self(0);
    pub(crate) const RECORDS: Self = Self(1);
    pub(crate) const RECENT: Self = Self(2);
    pub(crate) const SOLVED_PAGES: u16 = 4096 - FIRST_SOLVED;

    pub(crate) const fn game(kind: Kind) -> Self {
        Self(FIRST_GAME + kind.number() as u16)
    }

    pub(crate) const fn solved(page: u16) -> Self {
        Self(FIRST_SOLVED + page)
    }

    /// A key for the slot, which is under 4096 and the same in every release.
    pub const fn number(self) -> u16 {
        self.0
    }

    /// Whether two copies of the game that run at once each need their own record: true for the
    /// games and the order in which they were played. The other records can be shared.
    pub const fn is_per_window(self) -> bool {
        self.0 == Self::RECENT.0 || (FIRST_GAME <= self.0 && self.0 < FIRST_DRAWING)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PICTURE: Slot = Slot::game(Kind::Picture);
        const RANDOM: Slot = Slot::game(Kind::Random);
        const CLIMB: Slot = Slot::game(Kind::Climb);
        const OPENED: Slot = Slot::game(Kind::Opened);
        match *self {
            Self::SETTINGS => f.write_str("settings"),
            Self::RECORDS => f.write_str("records"),
            Self::RECENT => f.write_str("recent"),
            PICTURE => f.write_str("game-picture"),
            RANDOM => f.write_str("game-random"),
            CLIMB => f.write_str("game-climb"),
            OPENED => f.write_str("game-opened"),
            Self(number @ FIRST_SOLVED..) => write!(f, "solved-{}", number - FIRST_SOLVED),
            Self(number @ FIRST_DRAWING..) => write!(f, "my-picture-{}", number - FIRST_DRAWING + 1),
            Self(number) => write!(f, "slot-{number}"),
        }
    }
}

/// Why a [`Store`] could not do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StoreError {
    /// There is no room.
    Full,
    /// Writing is not allowed.
    ReadOnly,
    /// The record is there but cannot be used, so it should be set aside.
    Damaged,
    /// Anything else. The record may be sound.
    Failed,
    /// The store's own structure is broken, and not just one record, so trying again will not help.
    Corrupt,
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "the storage is full",
            Self::ReadOnly => "the storage is read-only",
            Self::Damaged => "the record is damaged",
            Self::Failed => "the storage failed",
            Self::Corrupt => "the storage is corrupt",
        })
    }
}

impl core::error::Error for StoreError {}

/// A [`Store`] that keeps nothing and never fails.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoStore;

impl Store for NoStore {
    fn load(&mut self, _: Slot, _: &mut [u8]) -> Result<Option<usize>, StoreError> {
        Ok(None)
    }

    fn save(&mut self, _: Slot, _: &[u8]) -> Result<(), StoreError> {
        Ok(())
    }

    fn set_aside(&mut self, _: Slot) -> Result<(), StoreError> {
        Ok(())
    }
}
