//! The refusals that several formats share.

use crate::Error;

/// A puzzle takes 6 KB of memory, however few bytes it takes in its file.
const MAX_PUZZLES: usize = 10_000;

pub type Result<T> = std::result::Result<T, Error>;

/// Returns an [`Error`] at a line, with a formatted cause.
macro_rules! refuse {
    ($line:expr, $($cause:tt)+) => {
        return Err($crate::Error::at($line, format!($($cause)+)))
    };
}
pub(super) use refuse;

pub const COLOUR: &str = "colour puzzles are not supported, only black and white";
pub const NOT_SQUARE: &str = "only grids of square cells are supported";

/// Checks that a file which has given `count` puzzles may give another, at `line`.
pub fn check_room(count: usize, line: usize) -> Result<()> {
    if count >= MAX_PUZZLES {
        refuse!(line, "too many puzzles in one file: over {MAX_PUZZLES}");
    }
    Ok(())
}
