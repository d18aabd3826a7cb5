//! The bytes of a pack, and their one writer. Numbers are little-endian.
//!
//! | Part | Bytes | Holds |
//! |---|---|---|
//! | header | 4 | `NGPK` |
//! | | 2 | the version, 1 |
//! | | 2 | the number of pictures, at most 4096 |
//! | index, for each picture | 4 | its ID: the CRC-32 of its record up to the end of the cells |
//! | | 4 | where its record starts, from the start of the pack |
//! | record, for each picture | 1 + 1 | width and height, each from 2 to 120 |
//! | | ⌈width × height / 8⌉ | cells row by row, lowest bit first, 1 for filled; spare bits are 0 |
//! | | 1 | the title's length, at most 64 |
//! | | that length | the title in UTF-8 |
//! | checksum | 4 | the CRC-32 (ISO-HDLC) of all before it |
//!
//! Records lie in the order of the index, with no gaps.
//!
//! The build script includes this file too, so it uses nothing else of this crate.

use core::fmt;
use core::ops::RangeInclusive;

use crc::{CRC_32_ISO_HDLC, Crc};

pub const MAGIC: [u8; 4] = *b"NGPK";
pub const VERSION: u16 = 1;
pub const HEADER_BYTES: usize = 8;
pub const ENTRY_BYTES: usize = 8;
pub const MAX_PICTURES: usize = 4096;
pub const MAX_TITLE_BYTES: usize = 64;
pub const SIDES: RangeInclusive<usize> = 2..=120;
pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Why a pack cannot be read or written. A picture's `index` counts from 0, and displays from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackError {
    /// The bytes do not start as a pack does.
    NotAPack,
    /// The pack is in a version of the format that this release does not know.
    UnknownVersion(u16),
    /// The checksum or the length is wrong.
    Damaged,
    /// There are this many pictures, which is over the limit.
    TooManyPictures(usize),
    /// A picture's record is not where the index says, or does not match its ID.
    BadRecord {
        /// Which picture.
        index: usize,
    },
    /// A picture's width or height is out of range.
    BadSize {
        /// Which picture.
        index: usize,
    },
    /// A picture's title is too long or is not UTF-8.
    BadTitle {
        /// Which picture.
        index: usize,
    },
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotAPack => f.write_str("not a picture pack"),
            Self::UnknownVersion(version) => {
                write!(f, "the pack is in format version {version}, and this release reads version {VERSION}")
            }
            Self::Damaged => f.write_str("the pack is damaged or cut short"),
            Self::TooManyPictures(count) => {
                write!(f, "{count} pictures are too many: a pack holds at most {MAX_PICTURES}")
            }
            Self::BadRecord { index } => write!(f, "picture {} does not match the pack's index", index + 1),
            Self::BadSize { index } => {
                let (least, most) = SIDES.into_inner();
                write!(f, "picture {} must have sides of {least} to {most} cells", index + 1)
            }
            Self::BadTitle { index } => {
                write!(
                    f,
                    "picture {} must have a title of at most {MAX_TITLE_BYTES} bytes of UTF-8",
                    index + 1
                )
            }
        }
    }
}

impl core::error::Error for PackError {}

/// A picture on its way into a pack.
pub trait Source {
    fn title(&self) -> &str;
    /// The width and the height.
    fn sides(&self) -> (usize, usize);
    fn is_filled(&self, column: usize, row: usize) -> bool;
}

pub fn cell_bytes(width: usize, height: usize) -> usize {
    (width * height).div_ceil(8)
}

/// Hands the pack of `pictures` to `emit` in pieces; nothing at all if it fails.
pub fn write(pictures: &[impl Source], mut emit: impl FnMut(&[u8])) -> Result<(), PackError> {
    check_limits(pictures)?;
    let mut checksum = CRC.digest();
    let mut put = |bytes: &[u8]| {
        checksum.update(bytes);
        emit(bytes);
    };
    put(&MAGIC);
    put(&VERSION.to_le_bytes());
    put(&(pictures.len() as u16).to_le_bytes());
    let mut offset = HEADER_BYTES + ENTRY_BYTES * pictures.len();
    for picture in pictures {
        let mut id = CRC.digest();
        write_shape(picture, |bytes| id.update(bytes));
        put(&id.finalize().to_le_bytes());
        put(&(offset as u32).to_le_bytes());
        let (width, height) = picture.sides();
        offset += 2 + cell_bytes(width, height) + 1 + picture.title().len();
    }
    for picture in pictures {
        write_shape(picture, &mut put);
        put(&[picture.title().len() as u8]);
        put(picture.title().as_bytes());
    }
    emit(&checksum.finalize().to_le_bytes());
    Ok(())
}

fn check_limits(pictures: &[impl Source]) -> Result<(), PackError> {
    if pictures.len() > MAX_PICTURES {
        return Err(PackError::TooManyPictures(pictures.len()));
    }
    for (index, picture) in pictures.iter().enumerate() {
        let (width, height) = picture.sides();
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(PackError::BadSize { index });
        }
        if picture.title().len() > MAX_TITLE_BYTES {
            return Err(PackError::BadTitle { index });
        }
    }
    Ok(())
}

/// The size and the cells: the part of a record that its ID covers.
fn write_shape(picture: &impl Source, mut put: impl FnMut(&[u8])) {
    let (width, height) = picture.sides();
    put(&[width as u8, height as u8]);
    let mut cells = (0..height).flat_map(|row| (0..width).map(move |column| picture.is_filled(column, row)));
    for _ in 0..cell_bytes(width, height) {
        put(&[(0..8).zip(&mut cells).fold(0, |byte, (bit, filled)| byte | u8::from(filled) << bit)]);
    }
}
