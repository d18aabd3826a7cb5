//! Olsak's `.g`: free text, perhaps colours, then the rows and the columns, each after a `:` line.

use super::blanks::{BlockReadings, ReadingPicker};
use super::clues::{Clue, RunColour};
use super::refusal::{NOT_SQUARE, Result, refuse};
use super::text::{self, Line, starts_with_any_case, tidy};
use crate::Document;

/// A triddler has a block of clues for each side of a hexagon.
const TRIDDLER_BLOCKS: usize = 6;

pub fn is_divider(line: Line) -> bool {
    line.bare().starts_with(':')
}

pub fn read(lines: &[Line]) -> Result<Document> {
    // The line break that ends the file starts no empty clue.
    let lines = lines.split_last().filter(|(last, _)| last.text.is_empty()).map_or(lines, |(_, rest)| rest);
    let dividers: Vec<usize> = (0..lines.len()).filter(|&index| is_divider(lines[index])).collect();
    let preamble = &lines[..dividers.first().copied().unwrap_or(lines.len())];
    let declared = preamble
        .iter()
        .find(|line| line.bare().eq_ignore_ascii_case("#t") || starts_with_any_case(line.bare(), "#trid"));
    if let Some(line) = declared.or(dividers.get(TRIDDLER_BLOCKS - 1).map(|_| &lines[dividers[2]])) {
        refuse!(line.number, "it is a triddler: {NOT_SQUARE}");
    }
    let [rows, columns, ..] = dividers[..] else {
        let missing = if dividers.is_empty() { "rows" } else { "columns" };
        let end = lines.last().map_or(1, |line| line.number);
        refuse!(end, "no `:` line starts the {missing}: they are missing or cut off");
    };
    let end = dividers.get(2).copied().unwrap_or(lines.len());
    let mut ink = RunColour::default();
    let mut block = |lines: &[Line]| -> Result<Vec<Clue>> {
        lines
            .iter()
            .filter(|line| !line.is_comment())
            .map(|&line| Clue::parse_inked(line, &mut ink))
            .collect()
    };
    let mut blocks = [block(&lines[rows + 1..columns])?, block(&lines[columns + 1..end])?];
    // If every other line were truly empty, no run could be longer than 1.
    let has_long_run = blocks.iter().flatten().flat_map(|clue| &clue.runs).any(|&run| run > 1);
    if has_long_run && text::is_double_spaced(&lines[rows..end]) {
        let parity = lines[rows].number % 2;
        blocks.iter_mut().for_each(|block| block.retain(|clue| clue.line % 2 == parity));
    }
    let ways = if blocks.iter().flatten().any(Clue::is_zero) {
        BlockReadings::written
    } else {
        BlockReadings::literal
    };
    let document =
        ReadingPicker::new().blocks(&ways(&blocks[0]), &ways(&blocks[1]), None, lines[rows].number)?;
    Ok(credited(document, preamble))
}

/// The free text has no rules, but webpbn's exports give a title and a copyright in it.
fn credited(mut document: Document, preamble: &[Line]) -> Document {
    for text in preamble.iter().map(|line| line.text.trim()) {
        if starts_with_any_case(text, "webpbn.") {
            document.title = tidy(text.split_once(':').unwrap_or_default().1);
        } else if starts_with_any_case(text, "copyright") {
            document.copyright = tidy(text);
            document.author = document.copyright.split_once(" by ").unwrap_or_default().1.into();
        }
    }
    document
}
