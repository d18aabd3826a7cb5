//! A picture typed as text, or pasted from a spreadsheet.

use nonogram_core::{Capacity, Large};

use super::clues::{self, Goal};
use super::refusal::{COLOUR, Result, refuse};
use super::text::{Line, is_separator, number};
use crate::Document;

const FILLED: &str = "#Xx1*@█■";
const EMPTY: &str = ".0-_·□";
/// What parts the cells in a spreadsheet's export.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Whether `line` holds nothing but cells.
pub fn is_row(line: Line) -> bool {
    line.text.chars().all(is_known)
}

fn is_known(c: char) -> bool {
    FILLED.contains(c) || EMPTY.contains(c) || is_separator(c)
}

/// Whether `line` is words after a `#`, rather than a row that starts with a filled cell.
pub fn is_remark(line: Line) -> bool {
    let is_word = |word: &str| word.chars().filter(|&c| c.is_alphabetic() && !is_known(c)).nth(1).is_some();
    // A row with a slip in it, or with a spreadsheet's `#N/A`, must be refused and not dropped.
    let is_cell = |word: &str| word.chars().count() == 1 && word.chars().all(is_known);
    let is_faulty_row = line.bare().trim_start_matches('#').starts_with('.')
        || (line.bare().contains(DELIMITERS) && line.words().skip(1).all(is_cell));
    line.is_comment() && line.words().any(is_word) && !is_faulty_row
}

pub fn read(lines: &[Line]) -> Result<Document> {
    let lines: Vec<Line> = lines.iter().copied().filter(|&line| !is_remark(line)).collect();
    if let Some(extra) = lines.iter().filter(|line| !line.is_blank()).nth(Large::MAX_SIDE) {
        refuse!(extra.number, "the picture is too tall: over {} rows", Large::MAX_SIDE);
    }
    check_characters(&lines)?;
    let rows = if lines.iter().any(|line| cells(*line).any(|c| EMPTY.contains(c))) {
        dotted(&lines)
    } else if lines.iter().any(|line| line.text.trim_end().contains(DELIMITERS)) {
        delimited(&lines)?
    } else if lines.iter().any(|line| line.text.contains('1')) {
        dotted(&lines)
    } else {
        spaced(&lines)?
    };
    let mut goal = Goal::new(rows.first().map_or(1, |&(line, _)| line));
    rows.into_iter().for_each(|(line, cells)| goal.push_row(line, cells));
    goal.document()
}

/// The characters of a row's cells. A spreadsheet may write 1 and 0 as `1.0` and `0.00`.
fn cells(line: Line<'_>) -> impl Iterator<Item = char> {
    line.words().flat_map(|word| match word.split_once('.') {
        Some((digit @ ("0" | "1"), zeros)) if number(zeros) == Some(0) => digit.chars(),
        _ => word.chars(),
    })
}

fn check_characters(lines: &[Line]) -> Result<()> {
    let (mut ink, mut paper) = (None, None);
    for line in lines {
        if let Some(c) = cells(*line).find(|&c| !is_known(c)) {
            refuse!(line.number, "`{c}` is no cell of a picture: use `#` and `.`, `X` and space, or 1 and 0");
        }
        for c in cells(*line) {
            if FILLED.contains(c) && !ink.get_or_insert(c).eq_ignore_ascii_case(&c) {
                refuse!(line.number, "the picture fills cells with a second character, `{c}`: {COLOUR}");
            }
            if EMPTY.contains(c) && *paper.get_or_insert(c) != c {
                refuse!(line.number, "the picture marks empty cells with a second character, `{c}`");
            }
        }
    }
    Ok(())
}

/// Each row's line and cells.
type Rows = Vec<(usize, Vec<bool>)>;

/// Empty cells have a character, so spaces and blank lines mean nothing.
fn dotted(lines: &[Line]) -> Rows {
    let row = |&line: &Line| (line.number, cells(line).map(|c| FILLED.contains(c)).collect());
    lines.iter().filter(|line| !line.is_blank()).map(row).collect()
}

/// Empty cells are empty fields.
fn delimited(lines: &[Line]) -> Result<Rows> {
    let mut rows = Rows::new();
    for line in lines.iter().filter(|line| !line.is_blank() || line.text.contains(DELIMITERS)) {
        let counts = line.text.split(DELIMITERS).map(|field| field.matches(|c| FILLED.contains(c)).count());
        if counts.clone().any(|count| count > 1) {
            refuse!(line.number, "tabs or commas part the cells, but one field here holds several");
        }
        rows.push((line.number, counts.map(|count| count == 1).collect()));
    }
    padded(rows)
}

/// Empty cells are spaces. Those that end a line count only if every row is padded to one width.
fn spaced(lines: &[Line]) -> Result<Rows> {
    let length = |line: &Line| line.text.chars().count();
    let width = lines.iter().find(|line| !line.is_blank()).map_or(0, length);
    let is_padded = lines.iter().all(|line| line.is_blank() || length(line) == width);
    let is_row = |line: &Line| !line.is_blank() || (is_padded && length(line) == width);
    let first = lines.iter().position(is_row).unwrap_or(0);
    let end = lines.iter().rposition(is_row).map_or(0, |last| last + 1);
    let cells = |line: &Line| {
        let text = if is_padded && !line.is_blank() { line.text } else { line.text.trim_end() };
        text.chars().map(|c| FILLED.contains(c)).collect()
    };
    padded(lines[first..end].iter().map(|line| (line.number, cells(line))).collect())
}

/// Ends short rows in empty cells.
fn padded(mut rows: Rows) -> Result<Rows> {
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    clues::size(width, rows.len(), rows.first().map_or(1, |&(line, _)| line))?;
    rows.iter_mut().for_each(|(_, cells)| cells.resize(width, false));
    Ok(rows)
}
