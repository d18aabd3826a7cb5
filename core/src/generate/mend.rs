//! Making a given picture fair: changing few cells, so that line logic solves it.
//!
//! Where line logic is stuck, every row with open cells has open cells of both colours. So there
//! is always one to fill, and a picture that only darkens must end up fair.

#[cfg(test)]
mod tests;
mod thorough;

pub use thorough::mend;

use crate::Capacity;
use crate::bits::{Blank, Word};
use crate::puzzle::{Axis, Cell, Clue, Grid, Puzzle};
use crate::solve::logic::{Logic, Step};

/// Mends a picture in slices. Each round flips some of the open cells in turn, solves from an empty
/// grid each time, and keeps the flip that leaves the fewest open.
#[derive(Clone, Debug)]
pub(crate) struct Mender<C: Capacity> {
    /// Whether the cell `at` is flipped on trial.
    is_trying: bool,
    at: Cell,
    best: Cell,
    tries: u16,
    /// The cells that `best` leaves open.
    best_open: u16,
    /// The cells open at the start of this round.
    open: u16,
    /// The fewest open at the start of any round. A cell is emptied only to beat it, so rounds end.
    record: u16,
    /// Gains `tries` at each open cell and pays `open` for a trial, which spreads trials evenly.
    credit: u32,
    /// By row, the open cells that this round has not reached.
    waiting: C::PerLine<C::Word>,
    draft: Draft<C>,
}

impl<C: Capacity> Mender<C> {
    /// A mender that tries up to `tries` cells for each one that it changes.
    pub fn new(picture: &Grid<C>, tries: u16) -> Self {
        Self {
            is_trying: false,
            at: Cell::default(),
            best: Cell::default(),
            tries,
            best_open: u16::MAX,
            open: u16::MAX,
            record: u16::MAX,
            credit: 0,
            waiting: Blank::BLANK,
            draft: Draft::new(picture),
        }
    }

    /// Solves up to `line_solves` lines (at least one), and returns whether the picture is fair.
    /// How the work is sliced does not change the result.
    pub fn step(&mut self, line_solves: u32) -> bool {
        for _ in 0..line_solves.max(1) {
            if self.draft.logic.step(&self.draft.puzzle) != Step::Worked {
                let open = self.draft.open_count();
                if open == 0 {
                    return true;
                }
                self.judge(open);
                self.flip_next();
            }
        }
        false
    }

    /// The fair picture, once [`Self::step`] has returned true.
    pub fn picture(&self) -> &Grid<C> {
        &self.draft.picture
    }

    /// Ends a trial, or starts a round, now that logic is stuck with `open` cells left.
    fn judge(&mut self, open: u16) {
        if self.is_trying {
            if open < self.best_open && (open < self.record || self.draft.picture.get(self.at)) {
                (self.best, self.best_open) = (self.at, open);
            }
            self.draft.flip(self.at);
        } else {
            for (waiting, row) in self.waiting.iter_mut().zip(self.draft.logic.size().rows()) {
                *waiting = self.draft.logic.open_cells(row);
            }
            (self.open, self.record) = (open, self.record.min(open));
            (self.best_open, self.credit, self.at.row) = (u16::MAX, 0, 0);
        }
    }

    /// Flips the next cell on trial, or after the last of them the best for good.
    fn flip_next(&mut self) {
        self.is_trying = false;
        while !self.is_trying {
            match self.waiting.get_mut(usize::from(self.at.row)) {
                None => {
                    self.at = self.best;
                    break;
                }
                Some(cells) if cells.any() => {
                    self.at.column = cells.trailing_zeros() as u8;
                    *cells &= cells.wrapping_sub(C::Word::ONE);
                    // Any cell to fill will do, if no trial gives one.
                    if self.best_open == u16::MAX && !self.draft.picture.get(self.at) {
                        self.best = self.at;
                    }
                    self.credit += u32::from(self.tries);
                    if let Some(rest) = self.credit.checked_sub(self.open.into()) {
                        (self.credit, self.is_trying) = (rest, true);
                    }
                }
                Some(_) => self.at.row += 1,
            }
        }
        self.draft.flip(self.at);
        self.draft.logic.restart();
    }
}

/// A picture, its clues, and what line logic has made of them.
#[derive(Clone, Debug)]
struct Draft<C: Capacity> {
    picture: Grid<C>,
    puzzle: Puzzle<C>,
    logic: Logic<C>,
}

impl<C: Capacity> Draft<C> {
    fn new(picture: &Grid<C>) -> Self {
        Self {
            picture: picture.clone(),
            puzzle: Puzzle::from_picture(picture),
            logic: Logic::new(picture.size()),
        }
    }

    fn flip(&mut self, cell: Cell) {
        self.picture.flip(cell.line(Axis::Row), C::Word::bit(cell.column.into()));
        for axis in Axis::BOTH {
            let line = cell.line(axis);
            self.puzzle.set_clue(line, Clue::of(self.picture.line(line)));
        }
    }

    fn open_count(&self) -> u16 {
        self.logic.size().rows().map(|row| self.logic.open_cells(row).count_ones() as u16).sum()
    }
}
