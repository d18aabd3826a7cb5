//! From a file's bytes to upright pixels.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use image::metadata::Orientation;
use image::{DynamicImage, GrayAlphaImage, ImageDecoder, ImageFormat, ImageReader};

/// Room for a 50-megapixel camera, and no more, since a small file can claim any size.
const MAX_PIXELS: u64 = 64_000_000;
const MAX_SIDE: u32 = 32_768;

pub fn format(bytes: &[u8]) -> Option<ImageFormat> {
    match without_bom(bytes) {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        [0xff, 0xd8, 0xff, ..] => Some(ImageFormat::Jpeg),
        // A text file may start with a title such as "P1 cat", so the width must follow.
        [b'P', b'1'..=b'6', rest @ ..] if matches!(rest.first(), Some(b' ' | b'\t'..=b'\r' | b'#')) => {
            matches!(rest.trim_ascii_start(), [b'0'..=b'9' | b'#', ..]).then_some(ImageFormat::Pnm)
        }
        _ => None,
    }
}

/// The image has at least one pixel.
pub fn decode(bytes: &[u8]) -> Result<GrayAlphaImage> {
    let format = format(bytes).context("not a PNG, JPEG or PBM image")?;
    let damaged = "the image is damaged or of an unsupported kind";
    let mut decoder =
        ImageReader::with_format(Cursor::new(without_bom(bytes)), format).into_decoder().context(damaged)?;
    let (width, height) = decoder.dimensions();
    ensure!(width > 0 && height > 0, "the image has no pixels");
    ensure!(
        width.max(height) <= MAX_SIDE && u64::from(width) * u64::from(height) <= MAX_PIXELS,
        "the image is too large: {width}x{height} pixels, and the limit is {} million, or {MAX_SIDE} on a side",
        MAX_PIXELS / 1_000_000
    );
    ensure!(
        format != ImageFormat::Jpeg || is_whole_jpeg(bytes),
        "the image is damaged: the file is cut short"
    );
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image =
        DynamicImage::from(DynamicImage::from_decoder(decoder).context(damaged)?.into_luma_alpha8());
    image.apply_orientation(orientation);
    Ok(image.into_luma_alpha8())
}

/// A text editor may put one before a plain PBM.
fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Whether the end marker is there. Without it the decoder paints the rest grey and says nothing.
/// Segments are skipped by their length, since one may hold a thumbnail with its own end marker.
fn is_whole_jpeg(mut bytes: &[u8]) -> bool {
    loop {
        let skip = match *bytes {
            [] => return false,
            [0xff, 0xd9, ..] => return true,
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            _ => 1,
        };
        bytes = bytes.get(skip..).unwrap_or_default();
    }
}
