//! The smallest sizes: embedded-graphics' fixed-width fonts, spaced by each glyph's ink.

use embedded_graphics::image::{GetPixel, ImageRaw};
use embedded_graphics::mono_font::ascii::{FONT_5X7, FONT_6X10, FONT_6X13};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::Point;

use super::GLYPHS;

/// One bitmap font.
pub(crate) struct Bitmap {
    /// Sixteen cells to a row.
    image: ImageRaw<'static, BinaryColor>,
    ink: &'static [u8; GLYPHS],
    cell_width: u8,
    cell_height: u8,
    /// Rows of a cell above the capitals.
    headroom: u8,
    pub(super) descent: u8,
    pub(super) line_height: u8,
}

pub(super) static SIX: Bitmap = Bitmap {
    image: FONT_5X7.image,
    ink: &INK_5X7,
    cell_width: 5,
    cell_height: 7,
    headroom: 0,
    descent: 1,
    line_height: 7,
};
pub(super) static SEVEN: Bitmap = Bitmap {
    image: FONT_6X10.image,
    ink: &INK_6X10,
    cell_width: 6,
    cell_height: 10,
    headroom: 1,
    descent: 2,
    line_height: 10,
};
pub(super) static NINE: Bitmap = Bitmap {
    image: FONT_6X13.image,
    ink: &INK_6X13,
    cell_width: 6,
    cell_height: 13,
    headroom: 2,
    descent: 2,
    line_height: 13,
};

/// Glyphs that take five columns, since in the four of `FONT_5X7` an `m` reads as an `n`. Each has
/// six rows, the top one first.
const WIDE: [(u8, u32); 4] = [
    (b'M', 0b10001_11011_10101_10101_10001_10001),
    (b'W', 0b10001_10001_10101_10101_11011_10001),
    (b'm', 0b00000_00000_11110_10101_10101_10101),
    (b'w', 0b00000_00000_10001_10101_10101_01010),
];

impl Bitmap {
    /// The pixels of a glyph that is not taken from the image, from bit 29 down.
    pub fn wide_glyph(&self, glyph: usize) -> Option<u32> {
        if self.width(glyph) < 5 || self.cell_width > 5 {
            return None;
        }
        WIDE.iter().find(|wide| usize::from(wide.0 - b' ') == glyph).map(|wide| wide.1)
    }

    fn ink(&self, glyph: usize) -> i32 {
        self.ink.get(glyph).copied().unwrap_or(0).into()
    }

    pub(super) fn width(&self, glyph: usize) -> i32 {
        self.ink(glyph) & 7
    }

    /// The top left of a glyph in the image.
    pub fn origin(&self, glyph: usize) -> Point {
        let (ink, index) = (self.ink(glyph), glyph as i32);
        Point::new(
            (index & 15) * i32::from(self.cell_width) + (ink >> 3 & 7),
            (index >> 4) * i32::from(self.cell_height) + i32::from(self.headroom) - (ink >> 6),
        )
    }

    pub fn is_set(&self, point: Point) -> bool {
        self.image.pixel(point) == Some(BinaryColor::On)
    }
}

// Three octal digits a glyph: how far it is lowered so as not to rise above the capitals, its first
// inked column, and its width. Scanning the image instead would make measuring text slow.
const INK_5X7: [u8; GLYPHS] = [
    0o002, 0o021, 0o013, 0o005, 0o005, 0o004, 0o004, 0o021, 0o012, 0o012, 0o013, 0o005, 0o013, 0o004, 0o012,
    0o004, 0o013, 0o013, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o012, 0o003, 0o013, 0o004,
    0o013, 0o013, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o013, 0o004, 0o004, 0o004,
    0o005, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o013, 0o004, 0o004, 0o005, 0o004, 0o013, 0o004, 0o013,
    0o004, 0o013, 0o013, 0o004, 0o012, 0o004, 0o004, 0o003, 0o004, 0o004, 0o004, 0o004, 0o004, 0o013, 0o013,
    0o004, 0o013, 0o005, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o004, 0o013, 0o005, 0o004, 0o004,
    0o004, 0o013, 0o021, 0o013, 0o004,
];
const INK_6X10: [u8; GLYPHS] = [
    0o002, 0o021, 0o013, 0o005, 0o005, 0o005, 0o005, 0o021, 0o013, 0o013, 0o005, 0o005, 0o013, 0o005, 0o013,
    0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o013, 0o013, 0o014, 0o005,
    0o014, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o013, 0o005, 0o005, 0o005,
    0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o013,
    0o005, 0o013, 0o005, 0o005, 0o122, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o013, 0o014,
    0o005, 0o013, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005,
    0o005, 0o014, 0o021, 0o014, 0o005,
];
const INK_6X13: [u8; GLYPHS] = [
    0o002, 0o021, 0o013, 0o005, 0o005, 0o005, 0o005, 0o021, 0o113, 0o113, 0o005, 0o005, 0o013, 0o005, 0o013,
    0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o013, 0o013, 0o005, 0o005,
    0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o013, 0o005, 0o005, 0o005,
    0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o113,
    0o005, 0o113, 0o005, 0o005, 0o122, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o013, 0o004,
    0o005, 0o013, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005, 0o005,
    0o005, 0o105, 0o021, 0o105, 0o005,
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ink_tables_match_the_images() {
        for font in [&SIX, &SEVEN, &NINE] {
            let (w, h) = (i32::from(font.cell_width), i32::from(font.cell_height));
            for glyph in (1..GLYPHS).filter(|&glyph| font.wide_glyph(glyph).is_none()) {
                let cell = Point::new(glyph as i32 % 16 * w, glyph as i32 / 16 * h);
                let ink = || (0..w * h).map(|i| cell + Point::new(i % w, i / w)).filter(|&p| font.is_set(p));
                let origin = font.origin(glyph);
                assert_eq!(ink().map(|p| p.x).min(), Some(origin.x));
                assert_eq!(ink().map(|p| p.x).max(), Some(origin.x + font.width(glyph) - 1));
                assert!(ink().all(|p| (0..h - i32::from(font.headroom)).contains(&(p.y - origin.y))));
            }
        }
    }
}
