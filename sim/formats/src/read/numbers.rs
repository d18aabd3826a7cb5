//! `.nin`, `.mk` and `.cwd`: a size, the row clues and the column clues, with no keywords.
//!
//! They differ only in how the size is written and in what parts the rows from the columns.

use super::blanks::{BlockReadings, ReadingPicker};
use super::clues::{self, Clue};
use super::refusal::{Result, refuse};
use super::text::{Line, number};
use crate::Document;
use crate::untrusted::abridged;

/// Whether `line` may be the first of such a file.
pub fn is_header(line: Line) -> bool {
    line.words().take(3).map(number).collect::<Option<Vec<_>>>().is_some_and(|sides| sides.len() <= 2)
}

pub fn read(lines: &[Line], extension: &str) -> Result<Document> {
    let (header, sides, body) = sides(lines)?;
    match sides[..] {
        [height] => cwd(header, height, body),
        [first, second] => match body.iter().position(|line| line.bare() == "#") {
            Some(divider) => mk(header, (second, first), &body[..divider], &body[divider + 1..]),
            // Under that name it may have lost its `#`, and then its height comes first.
            None if extension == "mk" => {
                match (nin(header, (first, second), body), nin(header, (second, first), body)) {
                    (Ok(one), Ok(other)) if one != other => {
                        refuse!(
                            header,
                            "cannot tell the width from the height: put a `#` line after the rows"
                        )
                    }
                    (as_nin, as_mk) => as_nin.or(as_mk),
                }
            }
            None => nin(header, (first, second), body),
        },
        _ => refuse!(header, "expected the size, but found {} numbers", sides.len()),
    }
}

/// The first line with something on it: its number, its numbers, and the lines after it.
fn sides<'a>(lines: &'a [Line<'a>]) -> Result<(usize, Vec<usize>, &'a [Line<'a>])> {
    let Some(index) = lines.iter().position(|line| !line.is_blank() && !line.is_comment()) else {
        refuse!(lines.first().map_or(1, |line| line.number), "the size is missing or cut off");
    };
    let line = lines[index];
    match line.words().map(number).collect() {
        Some(sides) => Ok((line.number, sides, &lines[index + 1..])),
        None => refuse!(line.number, "expected the size, but found `{}`", abridged(line.bare())),
    }
}

fn block(lines: &[Line]) -> Result<Vec<Clue>> {
    lines.iter().filter(|line| !line.is_comment()).map(|&line| Clue::parse(line)).collect()
}

fn joined(header: usize, (width, height): (usize, usize), block: &[Clue]) -> Result<Document> {
    let what = format!("clues ({height} rows, then {width} columns)");
    ReadingPicker::new().joined(
        &BlockReadings::counted(block, width + height, &what, header)?,
        height,
        header,
    )
}

fn nin(header: usize, (width, height): (usize, usize), body: &[Line]) -> Result<Document> {
    clues::size(width, height, header)?;
    joined(header, (width, height), &block(body)?)
}

fn mk(header: usize, (width, height): (usize, usize), rows: &[Line], columns: &[Line]) -> Result<Document> {
    clues::size(width, height, header)?;
    let (rows, columns) = (block(rows)?, block(columns)?);
    let rows = BlockReadings::counted(&rows, height, "row clues", header)?;
    ReadingPicker::new().blocks(
        &rows,
        &BlockReadings::counted(&columns, width, "column clues", header)?,
        None,
        header,
    )
}

fn cwd(header: usize, height: usize, rest: &[Line]) -> Result<Document> {
    let (line, sides, body) = sides(rest)?;
    let [width] = sides[..] else { refuse!(line, "expected the width alone, after the height") };
    clues::size(width, height, header)?;
    let mut block = block(body)?;
    // The blank line between the rows and the columns is no clue.
    if let Some(offset) = block.iter().skip(height).position(|clue| clue.is_blank) {
        block.remove(height + offset);
    }
    joined(header, (width, height), &block)
}
