//! What a move did.

use super::Direction;
use crate::puzzle::Mark;
use crate::sound::Sound;

/// A change to the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Cells were given this mark.
    Mark(Mark),
    /// A step was taken back.
    Undo,
    /// An undone step was made again.
    Redo,
}

impl Move {
    pub(crate) fn going(direction: Direction) -> Self {
        match direction {
            Direction::Undo => Self::Undo,
            Direction::Redo => Self::Redo,
        }
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The move.
    pub made: Move,
    /// New marks made a line match its clue.
    pub finished_line: bool,
    /// New marks left a line unable to match its clue.
    pub broke_line: bool,
    /// The puzzle is now solved.
    pub won: bool,
}

impl Outcome {
    pub(crate) fn of(made: Move) -> Self {
        Self { made, finished_line: false, broke_line: false, won: false }
    }

    /// One outcome for this move and the `next`.
    pub(crate) fn then(self, next: Self) -> Self {
        Self {
            finished_line: self.finished_line || next.finished_line,
            broke_line: self.broke_line || next.broke_line,
            ..next
        }
    }

    /// The sounds that tell of it, in order.
    pub fn sounds(self) -> impl Iterator<Item = Sound> {
        let own = match self.made {
            Move::Mark(Mark::Filled) => Sound::Fill,
            Move::Mark(Mark::Crossed) => Sound::Cross,
            Move::Mark(Mark::Open) => Sound::Clear,
            Move::Undo | Move::Redo => Sound::Undo,
        };
        [
            (own, true),
            (Sound::Line, self.finished_line),
            (Sound::Broken, self.broke_line),
            (Sound::Win, self.won),
        ]
        .into_iter()
        .filter_map(|(sound, is_heard)| is_heard.then_some(sound))
    }
}
