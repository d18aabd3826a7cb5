//! The help that the clues give.

use crate::Capacity;
use crate::play::LineStatus;
use crate::puzzle::{Line, Marks, Puzzle};

/// The help that the clues give. It uses only the clues and the marks, and never a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assists {
    /// A number is struck once its run is surely complete. On by default.
    pub strikes_numbers: bool,
    /// A clue that no longer fits its line is marked. On by default.
    pub shows_broken_lines: bool,
    /// The rest of a line that matches its clue is shown crossed. Off by default.
    pub crosses_finished_lines: bool,
}

impl Assists {
    pub(super) const DEFAULT: Self =
        Self { strikes_numbers: true, shows_broken_lines: true, crosses_finished_lines: false };

    /// As much of a line's status as the player wants to be shown.
    pub(super) fn status<C: Capacity>(self, puzzle: &Puzzle<C>, marks: &Marks<C>, line: Line) -> LineStatus {
        let status = LineStatus::of(puzzle, marks, line);
        LineStatus {
            done: if self.strikes_numbers { status.done } else { 0 },
            is_broken: status.is_broken && self.shows_broken_lines,
        }
    }
}

impl Default for Assists {
    fn default() -> Self {
        Self::DEFAULT
    }
}
