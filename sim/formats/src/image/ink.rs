//! From pixels to filled and empty cells.

use anyhow::Result;
use image::{GrayAlphaImage, LumaA};
use nonogram_core::Large;
use nonogram_core::puzzle::{Grid, GridSize};

/// Shades closer than this, out of 255, are one colour with noise.
const LEAST_CONTRAST: u8 = 16;
/// On a light shape, shades further apart than this are a drawing, and not shading.
const DRAWING_CONTRAST: u8 = 48;
const HALF: u8 = 128;

/// How many times each level occurs.
type Histogram = [u64; 256];

/// Dark is filled and transparent is empty. A light shape on a transparent ground is filled too.
pub fn picture(image: &GrayAlphaImage, size: GridSize) -> Result<Grid<Large>> {
    let ink = if is_silhouette(image) {
        average(image, size, |LumaA([_, alpha])| alpha)
    } else {
        average(image, size, |LumaA([light, alpha])| (u16::from(!light) * u16::from(alpha) / 255) as u8)
    };
    let least_filled = threshold(&histogram(ink.iter().copied())).unwrap_or(HALF);
    let mut picture = Grid::new(size.width(), size.height())?;
    size.cells().zip(ink).for_each(|(cell, ink)| picture.set(cell, ink >= least_filled));
    Ok(picture)
}

/// Whether the image is a light shape on a transparent ground, with hardly anything drawn on it.
fn is_silhouette(image: &GrayAlphaImage) -> bool {
    let shades = histogram(image.pixels().filter(|pixel| pixel[1] >= HALF).map(|pixel| pixel[0]));
    let darker_than = |shade: u8| shades[..shade.into()].iter().sum::<u64>();
    let (opaque, all) = (shades.iter().sum::<u64>(), u64::from(image.width()) * u64::from(image.height()));
    let percentile = |share: u64| (0..=u8::MAX).rfind(|&shade| 100 * darker_than(shade) <= share * opaque);
    let [darkest, middle, lightest] = [1, 50, 95].map(|share| percentile(share).unwrap_or(0));
    20 * (all - opaque) >= all && middle >= HALF && lightest - darkest < DRAWING_CONTRAST
}

/// The mean `level` over each cell, row by row. A pixel counts by how much of it is in the cell.
fn average(image: &GrayAlphaImage, size: GridSize, level: impl Fn(LumaA<u8>) -> u8) -> Vec<u8> {
    let area = u64::from(image.width()) * u64::from(image.height());
    let mean = |column: u8, row: u8| {
        let mut sum = 0;
        for (y, tall) in shares(row.into(), size.height() as u32, image.height()) {
            for (x, wide) in shares(column.into(), size.width() as u32, image.width()) {
                sum += tall * wide * u64::from(level(*image.get_pixel(x, y)));
            }
        }
        ((sum + area / 2) / area) as u8
    };
    size.cells().map(|cell| mean(cell.column, cell.row)).collect()
}

/// Along one side, the pixels that `cell` overlaps and by how much. The shares add up to `pixels`.
fn shares(cell: u32, cells: u32, pixels: u32) -> impl Iterator<Item = (u32, u64)> {
    let (start, end) = (cell * pixels, (cell + 1) * pixels);
    (start / cells..end.div_ceil(cells))
        .map(move |pixel| (pixel, u64::from(end.min((pixel + 1) * cells) - start.max(pixel * cells))))
}

fn histogram(levels: impl Iterator<Item = u8>) -> Histogram {
    let mut counts = [0; 256];
    levels.for_each(|level| counts[usize::from(level)] += 1);
    counts
}

/// The first level of the upper class, by Otsu's method: the split with the greatest variance
/// between the classes. `None` if all is one shade.
fn threshold(counts: &Histogram) -> Option<u8> {
    let count_and_mean = |levels: std::ops::Range<usize>| {
        let count: u64 = counts[levels.clone()].iter().sum();
        let sum: u64 = levels.map(|level| level as u64 * counts[level]).sum();
        (count > 0).then(|| (count as f64, sum as f64 / count as f64))
    };
    let splits = (1..=u8::MAX).filter_map(|split| {
        let (below, low) = count_and_mean(0..split.into())?;
        let (above, high) = count_and_mean(split.into()..counts.len())?;
        Some((split, high - low, below * above * (high - low).powi(2)))
    });
    let (split, contrast, _) = splits.max_by(|a, b| a.2.total_cmp(&b.2))?;
    (contrast >= LEAST_CONTRAST.into()).then_some(split)
}
