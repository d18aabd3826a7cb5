//! Reading puzzles from text, in any known format.

mod blanks;
mod clues;
mod detect;
mod entities;
mod gno;
mod id;
mod non;
mod numbers;
mod olsak;
mod picture;
mod refusal;
#[cfg(test)]
mod tests;
mod text;
mod webpbn;
mod xml;

use crate::{Document, Error, SizeLimit, extension};
pub use id::resembles_game_id;

/// Every puzzle in a text file: at least one. One bad puzzle refuses them all.
///
/// The content tells the format. The extension of `name`, which may be empty, only settles what that leaves open.
pub fn read_puzzles(name: &str, bytes: &[u8]) -> Result<Vec<Document>, Error> {
    SizeLimit::TEXT.check(bytes.len() as u64)?;
    detect::read(&text::decode(bytes)?, &extension(name))
}

/// The puzzle of one game ID, such as `2x2:2/1/2/1`.
pub fn read_game_id(id: &str) -> Result<Document, Error> {
    id::puzzle(id).map_err(Error::new)
}
