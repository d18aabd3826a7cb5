//! Grids, clues and puzzles.

mod clue;
mod error;
mod grid;
mod id;
mod marks;
mod position;
#[cfg(test)]
mod tests;

pub use clue::Clue;
pub use error::PuzzleError;
pub use grid::Grid;
pub(crate) use marks::LineMarks;
pub use marks::{Mark, Marks};
pub use position::{Axis, Cell, GridSize, Line};

use crate::Capacity;
use crate::bits::{Buffer, Word};
use crate::capacity::blank_lines;

/// The clues of a nonogram. It holds no solution: any picture that fits the clues solves it.
///
/// It parses from and displays as a game ID: the size, then the column clues, then the row clues.
///
/// ```
/// use nonogram_core::{Small, puzzle::{Line, Puzzle}};
///
/// let puzzle: Puzzle<Small> = "3x2:2/1/1/1.1/2".parse()?;
/// assert!(puzzle.clue(Line::row(0)).runs().eq([1, 1]));
/// assert_eq!(puzzle.to_string(), "3x2:2/1/1/1.1/2");
/// # Ok::<(), nonogram_core::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<C: Capacity> {
    size: GridSize,
    /// A packed clue for each row and for each column, indexed by [`Axis`].
    clues: [C::Lines; 2],
}

impl<C: Capacity> Puzzle<C> {
    /// The smallest puzzle, with every clue empty.
    pub(crate) const EMPTY: Self =
        Self { size: GridSize::SMALLEST, clues: [C::FEWEST_LINES, C::FEWEST_LINES] };

    /// The puzzle whose clues describe `picture`.
    pub fn from_picture(picture: &Grid<C>) -> Self {
        let mut puzzle = Self::blank(picture.size());
        for line in picture.size().lines() {
            puzzle.set_clue(line, Clue::of(picture.line(line)));
        }
        puzzle
    }

    /// A puzzle from each row's and each column's runs. Runs of 0 are skipped.
    ///
    /// # Errors
    /// If the size is out of range, a clue does not fit its line, or the totals differ.
    pub fn from_clues(
        rows: &[impl AsRef<[usize]>],
        columns: &[impl AsRef<[usize]>],
    ) -> Result<Self, PuzzleError> {
        let size = GridSize::new::<C>(columns.len(), rows.len())?;
        let mut puzzle = Self::blank(size);
        let clues = rows.iter().map(AsRef::as_ref).chain(columns.iter().map(AsRef::as_ref));
        for (line, runs) in size.lines().zip(clues) {
            puzzle.set_runs(line, runs.iter().copied())?;
        }
        puzzle.check_totals()?;
        Ok(puzzle)
    }

    /// The width and height.
    pub fn size(&self) -> GridSize {
        self.size
    }

    /// The clue of `line`; empty if the puzzle has no such line.
    pub fn clue(&self, line: Line) -> Clue<C> {
        Clue(self.clues[line.axis as usize].get(line.position()).copied().unwrap_or_default())
    }

    /// Whether `picture` matches every clue.
    pub fn is_solved_by(&self, picture: &Grid<C>) -> bool {
        picture.size() == self.size
            && self.size.lines().all(|line| Clue::of(picture.line(line)) == self.clue(line))
    }

    /// Every clue empty. The caller has checked `size` against the capacity.
    pub(crate) fn blank(size: GridSize) -> Self {
        Self { size, clues: [blank_lines::<C>(size.height()), blank_lines::<C>(size.width())] }
    }

    /// Unlike `clone_from`, it makes no copy on the stack.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.size = other.size;
        for (clues, others) in self.clues.iter_mut().zip(&other.clues) {
            clues.vector().clear();
            _ = clues.vector().extend_from_slice(others);
        }
    }

    pub(crate) fn set_clue(&mut self, line: Line, clue: Clue<C>) {
        if let Some(slot) = self.clues[line.axis as usize].get_mut(line.position()) {
            *slot = clue.packed();
        }
    }

    fn set_runs(&mut self, line: Line, runs: impl Iterator<Item = usize>) -> Result<(), PuzzleError> {
        let cells = self.size.line_len(line.axis);
        let clue =
            Clue::from_runs(runs, cells).map_err(|needs| PuzzleError::ClueTooLong { line, needs, cells })?;
        self.set_clue(line, clue);
        Ok(())
    }

    pub(crate) fn check_totals(&self) -> Result<(), PuzzleError> {
        let total =
            |axis: Axis| -> usize { self.clues[axis as usize].iter().map(|clue| clue.count_ones()).sum() };
        let (rows, columns) = (total(Axis::Row), total(Axis::Column));
        if rows == columns { Ok(()) } else { Err(PuzzleError::TotalsDiffer { rows, columns }) }
    }
}
