//! `.non`: a keyword a line, and packs of such puzzles with `====` between them.

use nonogram_core::puzzle::GridSize;
use nonogram_core::{Capacity, Large};

use super::blanks::{BlockReadings, ReadingPicker};
use super::clues::{Clue, Goal, RunColour};
use super::entities;
use super::refusal::{Result, check_room, refuse};
use super::text::{Line, is_separator, number, tidy};
use crate::Document;
use crate::untrusted::abridged;

/// Whether `line` is one that only this format has.
pub fn is_telling(line: Line) -> bool {
    keyword(line).is_some_and(|(word, value)| match &*word {
        "rows" | "columns" => value.trim_matches(is_separator).is_empty(),
        "width" | "height" => number(value.trim_matches(is_separator)).is_some(),
        "title" | "catalogue" | "goal" => value.starts_with('"'),
        _ => false,
    })
}

pub fn read(lines: &[Line]) -> Result<Vec<Document>> {
    let (mut documents, mut picker) = (Vec::new(), ReadingPicker::new());
    let is_divider = |line: &Line| line.bare().starts_with("====") && line.bare().bytes().all(|c| c == b'=');
    for part in lines.split(is_divider) {
        if let Some(first) = part.iter().find(|line| !line.is_blank() && !line.is_comment()) {
            check_room(documents.len(), first.number)?;
            documents.push(Fields::parse(part)?.document(&mut picker)?);
        }
    }
    Ok(documents)
}

/// The keyword in lower case, and its value.
fn keyword(line: Line<'_>) -> Option<(String, &str)> {
    let text = line.text.trim_start_matches(is_separator);
    let end = text.find(|c: char| is_separator(c) || matches!(c, ':' | '=')).unwrap_or(text.len());
    let value = text[end..].trim_start_matches(|c: char| c.is_whitespace() || ":=,;".contains(c));
    text.starts_with(char::is_alphabetic).then(|| (text[..end].to_lowercase(), value))
}

fn string(value: &str) -> String {
    let value = value.trim_end();
    let unpadded = value.trim_end_matches([',', ';']);
    let unquoted = [('"', '"'), ('“', '”')]
        .into_iter()
        .find_map(|(open, close)| unpadded.strip_prefix(open)?.strip_suffix(close));
    tidy(&entities::expand(unquoted.unwrap_or(value)))
}

/// A value, and the line of its keyword.
type Field<T> = Option<(T, usize)>;

fn set<T>(field: &mut Field<T>, value: T, word: &str, line: usize) -> Result<()> {
    if let Some((_, first)) = field.replace((value, line)) {
        refuse!(line, "a second `{word}`, after the one on line {first}: put `====` between puzzles");
    }
    Ok(())
}

#[derive(Default)]
struct Fields {
    width: Field<usize>,
    height: Field<usize>,
    rows: Field<Vec<Clue>>,
    columns: Field<Vec<Clue>>,
    goal: Field<Goal>,
    title: String,
    name: String,
    author: String,
    copyright: String,
    license: String,
    end: usize,
}

impl Fields {
    fn parse(lines: &[Line]) -> Result<Self> {
        let end = lines.iter().rfind(|line| !line.is_blank()).map_or(1, |line| line.number);
        let mut fields = Self { end, ..Self::default() };
        let has_colours = lines
            .iter()
            .filter_map(|&line| keyword(line))
            .any(|(word, _)| matches!(&*word, "color" | "colour"));
        let mut ink = RunColour::default();
        let mut clue =
            |&line: &Line| if has_colours { Clue::parse_inked(line, &mut ink) } else { Clue::parse(line) };
        for section in lines.chunk_by(|_, &next| keyword(next).is_none()) {
            let Some((word, value)) = keyword(section[0]) else {
                check_no_clues(section)?;
                continue;
            };
            let (line, body) = (section[0].number, &section[1..]);
            match &*word {
                "rows" | "columns" => {
                    let block = body.iter().filter(|line| !line.is_comment()).map(&mut clue);
                    let field = if word == "rows" { &mut fields.rows } else { &mut fields.columns };
                    set(field, block.collect::<Result<_>>()?, &word, line)?;
                    continue;
                }
                "goal" => {
                    set(&mut fields.goal, goal(value, body, line), &word, line)?;
                    continue;
                }
                "saved" => continue,
                "width" => set(&mut fields.width, side(&word, value, line)?, &word, line)?,
                "height" => set(&mut fields.height, side(&word, value, line)?, &word, line)?,
                "title" => fields.title = string(value),
                "name" => fields.name = string(value),
                "by" | "author" => fields.author = string(value),
                "copyright" => fields.copyright = string(value),
                "license" | "licence" => fields.license = string(value),
                // What follows an unknown keyword is its own affair, unless it broke into the clues.
                _ if !fields.is_short_of_clues() => continue,
                _ if check_no_clues(body).is_err() => {
                    refuse!(line, "expected a clue or a keyword, but found `{}`", abridged(section[0].bare()))
                }
                _ => {}
            }
            check_no_clues(body)?;
        }
        Ok(fields)
    }

    /// Whether a block has begun that is not known to be whole.
    fn is_short_of_clues(&self) -> bool {
        [(&self.rows, self.height), (&self.columns, self.width)].into_iter().any(|(block, count)| {
            block.as_ref().is_some_and(|(block, _)| count.is_none_or(|(count, _)| block.len() < count))
        })
    }

    fn document(self, picker: &mut ReadingPicker) -> Result<Document> {
        let (Some(rows), Some(columns)) = (&self.rows, &self.columns) else {
            let missing = if self.rows.is_none() { "rows" } else { "columns" };
            refuse!(self.end, "the puzzle has no `{missing}` section: it is missing or cut off");
        };
        let writes_zeros = rows.0.iter().chain(&columns.0).any(Clue::is_zero);
        let [row_readings, column_readings] =
            [(rows, self.height, "row clues"), (columns, self.width, "column clues")].map(
                |((block, line), count, what)| match count {
                    Some((count, _)) => BlockReadings::counted(block, count, what, *line),
                    None if writes_zeros => Ok(BlockReadings::written(block)),
                    None => Ok(BlockReadings::uncounted(block)),
                },
            );
        let goal = self.goal.as_ref().map(|(goal, _)| goal).filter(|goal| !goal.cells.is_empty());
        let document = picker.blocks(&row_readings?, &column_readings?, goal, rows.1)?;
        let title = if self.title.is_empty() { self.name } else { self.title };
        Ok(Document {
            title,
            author: self.author,
            copyright: self.copyright,
            license: self.license,
            ..document
        })
    }
}

fn side(word: &str, value: &str, line: usize) -> Result<usize> {
    let value = value.trim_matches(is_separator);
    let (least, most) = (GridSize::MIN_SIDE, Large::MAX_SIDE);
    match number(value) {
        Some(side) if (least..=most).contains(&side) => Ok(side),
        Some(side) => {
            refuse!(line, "the {word} {side} is out of range: each side must be from {least} to {most}")
        }
        None => {
            refuse!(line, "the {word} `{}` is not a whole number from {least} to {most}", abridged(value))
        }
    }
}

fn check_no_clues(lines: &[Line]) -> Result<()> {
    let is_clue = |line: &&Line| !line.is_blank() && line.words().all(|word| number(word).is_some());
    match lines.iter().find(is_clue) {
        Some(line) => refuse!(line.number, "a clue outside the `rows` and `columns` sections"),
        None => Ok(()),
    }
}

/// The picture, which may go on over the lines of `body`.
fn goal(value: &str, body: &[Line], line: usize) -> Goal {
    let is_remark = |line: &&Line| line.is_comment() && line.text.contains(char::is_alphabetic);
    let texts = [value].into_iter().chain(body.iter().filter(|line| !is_remark(line)).map(|line| line.text));
    let cells = texts.flat_map(str::chars).filter(|&c| !is_separator(c) && !"“”'".contains(c));
    Goal { cells: cells.map(|c| !matches!(c, '0' | '.')).collect(), ..Goal::new(line) }
}
