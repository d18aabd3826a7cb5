//! A black-and-white picture.

use core::fmt::{self, Write};

use super::{Axis, Cell, GridSize, Line, PuzzleError};
use crate::Capacity;
use crate::bits::Word;
use crate::capacity::blank_lines;

/// A picture: each cell is filled or not. It displays as rows of `#` and `.`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<C: Capacity> {
    size: GridSize,
    rows: C::Lines,
}

impl<C: Capacity> Grid<C> {
    /// The smallest picture, with no cell filled.
    pub(crate) const EMPTY: Self = Self { size: GridSize::SMALLEST, rows: C::FEWEST_LINES };

    /// A picture with no cell filled.
    ///
    /// # Errors
    /// If the size is out of range.
    pub fn new(width: usize, height: usize) -> Result<Self, PuzzleError> {
        GridSize::new::<C>(width, height).map(Self::blank)
    }

    /// A picture from rows of text, in which `#` is filled. Short rows end in empty cells.
    ///
    /// # Errors
    /// If the size is out of range.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, PuzzleError> {
        let width = rows.iter().map(|row| row.as_ref().chars().count()).max().unwrap_or(0);
        let mut grid = Self::new(width, rows.len())?;
        for (word, row) in grid.rows.iter_mut().zip(rows) {
            for (column, _) in row.as_ref().chars().enumerate().filter(|&(_, cell)| cell == '#') {
                *word |= C::Word::bit(column);
            }
        }
        Ok(grid)
    }

    /// The width and height.
    pub fn size(&self) -> GridSize {
        self.size
    }

    /// Whether `cell` is filled; false outside the picture.
    pub fn get(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.rows[usize::from(cell.row)].has(cell.column.into())
    }

    /// Fills or empties `cell`; does nothing outside the picture.
    pub fn set(&mut self, cell: Cell, filled: bool) {
        if self.size.contains(cell) && self.get(cell) != filled {
            self.rows[usize::from(cell.row)] ^= C::Word::bit(cell.column.into());
        }
    }

    /// The caller has checked `size` against the capacity.
    pub(crate) fn blank(size: GridSize) -> Self {
        Self { size, rows: blank_lines::<C>(size.height()) }
    }

    pub(crate) fn rows(&self) -> &[C::Word] {
        &self.rows
    }

    /// The filled cells of `line`; none outside the picture.
    pub(crate) fn line(&self, line: Line) -> C::Word {
        match line.axis {
            Axis::Row => self.rows.get(line.position()).copied().unwrap_or_default(),
            Axis::Column if line.position() >= self.size.width() => C::Word::ZERO,
            Axis::Column => self.rows().iter().rev().fold(C::Word::ZERO, |column, &row| {
                (column << 1) | ((row >> line.position()) & C::Word::ONE)
            }),
        }
    }

    /// Flips those of `cells` that are in the picture.
    pub(crate) fn flip(&mut self, line: Line, cells: C::Word) {
        if line.position() >= self.size.line_count(line.axis) {
            return;
        }
        let cells = cells & C::Word::first(self.size.line_len(line.axis));
        match line.axis {
            Axis::Row => self.rows[line.position()] ^= cells,
            Axis::Column => {
                for (index, row) in self.rows.iter_mut().enumerate() {
                    *row ^= ((cells >> index) & C::Word::ONE) << line.position();
                }
            }
        }
    }
}

impl<C: Capacity> fmt::Display for Grid<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_cells(f, self.size, |cell| if self.get(cell) { '#' } else { '.' })
    }
}

/// One character a cell, with a newline between rows.
pub(super) fn write_cells(
    f: &mut fmt::Formatter<'_>,
    size: GridSize,
    symbol: impl Fn(Cell) -> char,
) -> fmt::Result {
    size.cells().try_for_each(|cell| {
        if cell.column == 0 && cell.row > 0 {
            f.write_char('\n')?;
        }
        f.write_char(symbol(cell))
    })
}
