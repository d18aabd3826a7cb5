//! Game IDs of Simon Tatham's Pattern, one a line.

use nonogram_core::puzzle::PuzzleError;

use super::refusal::{Result, check_room};
use super::text::{Line, number};
use crate::{Document, Error};

/// Whether `text` was more likely meant as a game ID, well formed or not, than as a file's name.
pub fn resembles_game_id(text: &str) -> bool {
    text.split_once([':', '#']).is_some_and(|(size, _)| {
        size.contains(|c: char| c.is_ascii_digit()) && !size.contains(['/', '\\', '.'])
    })
}

/// Whether `line` starts as a game ID does.
pub fn is_id(line: Line) -> bool {
    let sides = line.bare().split_once([':', '#']).and_then(|(size, _)| size.split_once(['x', 'X', '×']));
    sides.is_some_and(|(width, height)| number(width.trim()).and(number(height.trim())).is_some())
}

pub fn puzzle(id: &str) -> std::result::Result<Document, PuzzleError> {
    Ok(Document::untitled(id.replacen('×', "x", 1).parse()?, None))
}

/// Blank lines and `#` comments are skipped.
pub fn read(lines: &[Line]) -> Result<Vec<Document>> {
    let mut documents = Vec::new();
    for line in lines.iter().filter(|line| !line.is_blank() && !line.is_comment()) {
        check_room(documents.len(), line.number)?;
        documents.push(puzzle(line.bare()).map_err(|error| Error::at(line.number, error))?);
    }
    Ok(documents)
}
