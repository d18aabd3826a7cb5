//! One record of a pack.

use super::format::{CRC, MAX_TITLE_BYTES, PackError, SIDES, cell_bytes};
use crate::puzzle::{Cell, Grid, GridSize};
use crate::{Capacity, Large};

const _: () = assert!(
    *SIDES.start() == GridSize::MIN_SIDE && *SIDES.end() == Large::MAX_SIDE,
    "the writer and the reader must allow the same sizes"
);

/// A titled picture in a [`Pack`](super::Pack).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    id: u32,
    size: GridSize,
    cells: &'static [u8],
    title: &'static [u8],
}

impl Picture {
    /// What it shows. In a pack from elsewhere this is any text, and may be empty.
    pub fn title(self) -> &'static str {
        str::from_utf8(self.title).unwrap_or_default()
    }

    /// The width and height, which may be too much for [`Small`](crate::Small).
    pub fn size(self) -> GridSize {
        self.size
    }

    /// The cells; `None` if they are too many for `C`.
    pub fn grid<C: Capacity>(self) -> Option<Grid<C>> {
        let mut grid = Grid::new(self.size.width(), self.size.height()).ok()?;
        for cell in self.size.cells() {
            grid.set(cell, self.get(cell));
        }
        Some(grid)
    }

    /// A hash of the size and cells alone. Saves know pictures by it, so it can never change.
    pub(crate) fn id(self) -> u32 {
        self.id
    }

    /// Whether `cell` is filled; false outside the picture.
    pub(crate) fn get(self, cell: Cell) -> bool {
        let bit = usize::from(cell.row) * self.size.width() + usize::from(cell.column);
        self.size.contains(cell) && self.cells.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 == 1)
    }

    /// The record that `bytes` start with. `index` is only for errors.
    pub(super) fn read(bytes: &'static [u8], id: u32, index: usize) -> Result<Self, PackError> {
        let cut_short = PackError::BadRecord { index };
        let (&[width, height], rest) = bytes.split_first_chunk().ok_or(cut_short)?;
        let size =
            GridSize::new::<Large>(width.into(), height.into()).or(Err(PackError::BadSize { index }))?;
        let (cells, rest) =
            rest.split_at_checked(cell_bytes(size.width(), size.height())).ok_or(cut_short)?;
        let (&title_bytes, rest) = rest.split_first().ok_or(cut_short)?;
        let title = rest.get(..title_bytes.into()).ok_or(cut_short)?;
        Ok(Self { id, size, cells, title })
    }

    /// Checks all of the record that `bytes` start with, and returns its length.
    pub(super) fn check(bytes: &'static [u8], id: u32, index: usize) -> Result<usize, PackError> {
        let Self { size, cells, title, .. } = Self::read(bytes, id, index)?;
        if title.len() > MAX_TITLE_BYTES || str::from_utf8(title).is_err() {
            return Err(PackError::BadTitle { index });
        }
        // A spare bit that was set would give the same picture a second ID.
        let spare_bits = cells.len() * 8 - size.width() * size.height();
        let spare_are_clear = cells.last().is_some_and(|&byte| u32::from(byte) << spare_bits <= 0xFF);
        let shape_bytes = 2 + cells.len();
        if !spare_are_clear || bytes.get(..shape_bytes).map(|shape| CRC.checksum(shape)) != Some(id) {
            return Err(PackError::BadRecord { index });
        }
        Ok(shape_bytes + 1 + title.len())
    }
}
