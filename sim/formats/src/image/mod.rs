//! Turning a PNG, JPEG or PBM image into a picture that line logic solves.

mod decode;
mod ink;
#[cfg(test)]
mod tests;

use anyhow::{Result, ensure};
use nonogram_core::Capacity;
use nonogram_core::Large;
use nonogram_core::generate::mend;
use nonogram_core::puzzle::{Grid, GridSize};

use crate::{Error, SizeLimit};

/// The longer side for an image that is too large to take as it is.
const DEFAULT_SIDE: usize = 30;

/// What an image comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FairPicture {
    /// Line logic solves its clues.
    pub picture: Grid<Large>,
    /// How many cells were changed to make that so.
    pub changed_cells: usize,
}

/// Whether `bytes` start as a PNG, JPEG, PBM, PGM or PPM file does.
pub fn is_image(bytes: &[u8]) -> bool {
    decode::format(bytes).is_some()
}

/// Stretches an image to `size`, fills its dark cells, and changes cells until line logic solves it.
///
/// With no size, an image that fits a puzzle keeps one cell a pixel. A larger one keeps its shape,
/// with 30 cells on its longer side.
pub fn read_image(bytes: &[u8], size: Option<GridSize>) -> Result<FairPicture, Error> {
    SizeLimit::IMAGE.check(bytes.len() as u64)?;
    let (picture, changed_cells) =
        fair_picture(bytes, size).map_err(|error| Error::new(format!("{error:#}")))?;
    Ok(FairPicture { picture, changed_cells })
}

fn fair_picture(bytes: &[u8], size: Option<GridSize>) -> Result<(Grid<Large>, usize)> {
    let image = decode::decode(bytes)?;
    let size = match size {
        Some(size) => size,
        None => default_size(image.width() as usize, image.height() as usize)?,
    };
    let drawn = ink::picture(&image, size)?;
    let fair = mend(&drawn);
    ensure!(size.cells().any(|cell| fair.get(cell)), "the image is blank at {size}: no cell is filled");
    let changed = size.cells().filter(|&cell| fair.get(cell) != drawn.get(cell)).count();
    Ok((fair, changed))
}

fn default_size(width: usize, height: usize) -> Result<GridSize> {
    let longer = width.max(height);
    let target = if longer <= Large::MAX_SIDE { longer } else { DEFAULT_SIDE };
    let side = |pixels: usize| ((pixels * target + longer / 2) / longer).max(GridSize::MIN_SIDE);
    Ok(GridSize::new::<Large>(side(width), side(height))?)
}
