//! Clues and pictures as a file gives them, and the checks that every format shares.

use nonogram_core::Large;
use nonogram_core::puzzle::{Axis, Grid, GridSize, Puzzle, PuzzleError};

use super::refusal::{COLOUR, Result, refuse};
use super::text::{Line, number};
use crate::untrusted::abridged;
use crate::{Document, Error};

/// A line of a file that holds a clue, or may.
pub struct Clue {
    pub line: usize,
    /// Without zeros.
    pub runs: Vec<usize>,
    /// Nothing is written, so it is either an empty clue or a stray line.
    pub is_blank: bool,
}

impl Clue {
    /// Reads plain numbers.
    pub fn parse(line: Line) -> Result<Self> {
        Self::parse_with(line, |word| run(word, line.number))
    }

    /// Reads numbers that may end in the letter of a colour, as long as it is always the same one.
    pub fn parse_inked(line: Line, ink: &mut RunColour) -> Result<Self> {
        Self::parse_with(line, |word| {
            let (digits, colour) = split_colour(word).unwrap_or((word, ""));
            let run = run(digits, line.number)?;
            if run > 0 {
                ink.check(colour, line.number)?;
            }
            Ok(run)
        })
    }

    fn parse_with(line: Line, run: impl FnMut(&str) -> Result<usize>) -> Result<Self> {
        let runs = line.words().map(run).filter(|run| !matches!(run, Ok(0))).collect::<Result<_>>()?;
        Ok(Self { line: line.number, runs, is_blank: line.is_blank() })
    }

    /// Whether it is an empty clue that is written as `0`.
    pub fn is_zero(&self) -> bool {
        self.runs.is_empty() && !self.is_blank
    }
}

impl AsRef<[usize]> for Clue {
    fn as_ref(&self) -> &[usize] {
        &self.runs
    }
}

/// The length of a run.
pub fn run(word: &str, line: usize) -> Result<usize> {
    let quoted = || abridged(word);
    match number(word) {
        Some(run) => Ok(run),
        None if split_colour(word).is_some_and(|(_, colour)| colour.starts_with(char::is_alphabetic)) => {
            refuse!(line, "`{}` is not a plain number, and {COLOUR}", quoted())
        }
        None if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) => {
            refuse!(line, "the run {} does not fit any line", quoted())
        }
        None => refuse!(line, "expected a clue of whole numbers, but found `{}`", quoted()),
    }
}

/// The `3` and the `a` of `3a`.
fn split_colour(word: &str) -> Option<(&str, &str)> {
    let (end, last) = word.char_indices().next_back()?;
    (!last.is_ascii_digit() && number(&word[..end]).is_some()).then(|| word.split_at(end))
}

/// The one colour that a puzzle's runs may have.
#[derive(Default)]
pub struct RunColour(pub Option<String>);

impl RunColour {
    pub fn check(&mut self, colour: &str, line: usize) -> Result<()> {
        if self.0.get_or_insert_with(|| colour.into()) != colour {
            refuse!(line, "the clues use a second colour: {COLOUR}");
        }
        Ok(())
    }
}

/// The picture that a file gives beside its clues.
pub struct Goal {
    pub line: usize,
    /// Row by row.
    pub cells: Vec<bool>,
    /// The line and the length of each row, where the format has rows.
    pub rows: Vec<(usize, usize)>,
}

impl Goal {
    pub fn new(line: usize) -> Self {
        Self { line, cells: Vec::new(), rows: Vec::new() }
    }

    pub fn push_row(&mut self, line: usize, cells: Vec<bool>) {
        self.rows.push((line, cells.len()));
        self.cells.extend(cells);
    }

    /// The puzzle whose clues describe this picture.
    pub fn document(&self) -> Result<Document> {
        let width = self.rows.first().map_or(0, |&(_, cells)| cells);
        let picture = self.grid(size(width, self.rows.len(), self.line)?)?;
        Ok(Document::from_picture(picture))
    }

    /// The picture, if it is of that `size`.
    fn grid(&self, size: GridSize) -> Result<Grid<Large>> {
        let (width, height, found) = (size.width(), size.height(), self.cells.len());
        if let Some(&(line, cells)) = self.rows.iter().find(|&&(_, cells)| cells != width) {
            refuse!(line, "this row of the picture has {cells} cells, but the puzzle is {width} wide");
        }
        if found != width * height {
            refuse!(self.line, "the picture has {found} cells, but a {size} puzzle has {}", width * height);
        }
        let mut grid = Grid::new(width, height).map_err(|error| Error::at(self.line, error))?;
        size.cells().zip(&self.cells).for_each(|(cell, &filled)| grid.set(cell, filled));
        Ok(grid)
    }
}

pub fn size(width: usize, height: usize, line: usize) -> Result<GridSize> {
    GridSize::new::<Large>(width, height).map_err(|error| Error::at(line, error))
}

/// One way to take a file's lines as clues.
pub struct Reading<'a> {
    pub rows: Vec<&'a Clue>,
    pub columns: Vec<&'a Clue>,
}

impl Reading<'_> {
    /// Checks the clues, and `goal` against them. `start` is the line to name if no other is at fault.
    pub fn document(&self, goal: Option<&Goal>, start: usize) -> Result<Document> {
        let puzzle =
            Puzzle::from_clues(&self.rows, &self.columns).map_err(|error| self.fault(error, start))?;
        let Some(goal) = goal else { return Ok(Document::untitled(puzzle, None)) };
        let picture = goal.grid(puzzle.size())?;
        let drawn = Puzzle::from_picture(&picture);
        if let Some(line) = puzzle.size().lines().find(|&line| drawn.clue(line) != puzzle.clue(line)) {
            refuse!(
                goal.line,
                "the picture contradicts the clues: its {line} is `{}`, but the clue on line {} is `{}`",
                drawn.clue(line),
                self.clue(line).line,
                puzzle.clue(line)
            );
        }
        Ok(Document::untitled(puzzle, Some(picture)))
    }

    fn clue(&self, line: nonogram_core::puzzle::Line) -> &Clue {
        (if line.axis == Axis::Row { &self.rows } else { &self.columns })[usize::from(line.index)]
    }

    fn fault(&self, error: PuzzleError, start: usize) -> Error {
        match error {
            PuzzleError::ClueTooLong { line, .. } => Error::at(self.clue(line).line, error),
            PuzzleError::TotalsDiffer { rows, columns } => {
                let short = if rows < columns { &self.rows } else { &self.columns };
                match short.last().filter(|clue| clue.is_blank) {
                    Some(Clue { line, .. }) => Error::at(
                        *line,
                        format!("{error}; if a clue is missing here, the file may be cut off"),
                    ),
                    None => Error::at(start, error),
                }
            }
            _ => Error::at(start, error),
        }
    }
}
