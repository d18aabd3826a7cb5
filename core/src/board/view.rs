//! A game as the screen shows it, and its tiles.

use super::tiles::{CellTile, ClueNumber, ClueStyle, ClueTile};
use super::{Board, BoardLayout, Flagged, Guide, ShownHint, Viewport};
use crate::Capacity;
use crate::bits::Word;
use crate::play::{LineStatus, Stroke};
use crate::puzzle::{Axis, Cell, Line, LineMarks, Mark, Marks, Puzzle};

/// The help that the clues give. It uses only the clues and the marks, and never a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assists {
    /// A number is struck once its run is surely complete. On by default.
    pub strikes_numbers: bool,
    /// A clue that no longer fits its line is marked. On by default.
    pub shows_broken_lines: bool,
    /// The rest of a line that matches its clue is shown crossed. Off by default.
    pub crosses_finished_lines: bool,
}

impl Assists {
    pub(super) const DEFAULT: Self =
        Self { strikes_numbers: true, shows_broken_lines: true, crosses_finished_lines: false };
}

impl Default for Assists {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl<C: Capacity> Board<C> {
    /// What [`Self::draw`] would show now: the cursor, the automatic crosses, and where the cells are.
    pub fn view(&self) -> BoardView<C> {
        BoardView {
            puzzle: self.game.puzzle().clone(),
            marks: self.game.shown_marks(),
            cursor: self.camera.cursor,
            is_won: self.is_won(),
            layout: self.layout().filter(|layout| !layout.is_empty()),
            stroke: self.gestures.stroke().filter(|_| !self.is_won()),
            guide: self.hint().map(ShownHint::guide),
            flagged: None,
            strikes_numbers: self.assists.strikes_numbers,
            shows_broken_lines: self.assists.shows_broken_lines,
        }
    }
}

/// A game as the screen shows it.
#[derive(Clone, Debug)]
pub struct BoardView<C: Capacity> {
    pub(super) puzzle: Puzzle<C>,
    pub(super) marks: Marks<C>,
    pub(super) cursor: Cell,
    pub(super) is_won: bool,
    /// `None` where the board is hidden.
    pub(super) layout: Option<BoardLayout>,
    pub(super) stroke: Option<Stroke>,
    pub(super) guide: Option<Guide<C::Word>>,
    pub(super) flagged: Option<Flagged<C>>,
    pub(super) strikes_numbers: bool,
    pub(super) shows_broken_lines: bool,
}

impl<C: Capacity> BoardView<C> {
    /// The clues.
    pub fn puzzle(&self) -> &Puzzle<C> {
        &self.puzzle
    }

    /// The marks, without a stroke that is still held.
    pub fn marks(&self) -> &Marks<C> {
        &self.marks
    }

    /// The cell that keys act on, and whose clues are highlighted.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Whether the filled cells match every clue.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// Which of a line's numbers are struck, and whether it is shown as broken.
    pub fn status(&self, line: Line) -> LineStatus {
        let status = LineStatus::of(&self.puzzle, &self.marks, line);
        LineStatus {
            done: if self.strikes_numbers { status.done } else { 0 },
            is_broken: status.is_broken && self.shows_broken_lines,
        }
    }

    /// The cells on the screen; `None` if this screen hides the board.
    pub fn viewport(&self) -> Option<Viewport> {
        self.layout.map(|layout| layout.viewport)
    }

    /// For a screen that has no place for the board.
    pub(crate) fn hide(&mut self) {
        self.layout = None;
    }

    /// Points out a lesson's marks, unless a hint is showing.
    pub(crate) fn teach(&mut self, line: Line, marks: LineMarks<C::Word>) {
        self.guide.get_or_insert(Guide { line: Some(line), marks, outline: C::Word::ZERO, hint_stage: None });
    }

    /// Points out cells of a drawing. Its clues always match, so none is struck.
    pub(crate) fn flag(&mut self, flagged: &Flagged<C>) {
        (self.flagged, self.strikes_numbers) = (Some(flagged.clone()), false);
    }

    /// What a hint or a lesson points out, if the board is in sight.
    pub(crate) fn guide(&self) -> Option<&Guide<C::Word>> {
        self.layout.and(self.guide.as_ref())
    }

    /// The length of the stroke being dragged, or 0.
    pub(super) fn stroke_count(&self) -> u8 {
        self.stroke.map(Stroke::len).filter(|&len| len > 1).unwrap_or(0) as u8
    }

    /// Makes the tile of each cell, by its place in the viewport.
    pub(super) fn cell_tiles<'a>(&'a self, layout: &'a BoardLayout) -> impl Fn(Cell) -> CellTile + 'a {
        let preview = self.stroke.map(|stroke| (stroke.line(), stroke.effect(&self.marks)));
        move |slot| {
            let Viewport { first, cell: size, .. } = layout.viewport;
            let cell = Cell::new(first.column + slot.column, first.row + slot.row);
            let mark: Mark = match preview {
                Some((line, (cells, mark))) if line.holds(cells, cell) => mark,
                _ => self.marks.get(cell),
            };
            let (is_tinted, ghost) = match (&self.guide, &self.flagged) {
                (Some(guide), _) => guide.at(cell),
                (_, Some(flagged)) => flagged.at(cell, mark),
                _ => (false, None),
            };
            CellTile {
                mark,
                heavy: heavy_sides(cell.column, layout.size.width())
                    | heavy_sides(cell.row, layout.size.height()) << 1,
                is_cursor: cell == self.cursor,
                is_tinted,
                ghost,
                count: if self.stroke.is_some_and(|stroke| stroke.end() == cell) {
                    self.stroke_count()
                } else {
                    0
                },
                size,
                rule: layout.rule(),
            }
        }
    }

    /// Which of the next 32 cells in view to the right of `slot` look just like it.
    pub(super) fn twins(&self, layout: &BoardLayout, slot: Cell) -> u32 {
        const EVERY_FIFTH: u32 = 0x4210_8421;
        let Viewport { first, columns, .. } = layout.viewport;
        let (column, row) = (usize::from(first.column + slot.column), first.row + slot.row);
        // The last cell in view is wider, by the line that closes the grid.
        let plain = !self.decorated(row) & C::Word::first(usize::from(first.column + columns) - 1);
        if !plain.has(column) {
            return 0;
        }
        let marks = self.marks.line(Line::row(row));
        let alike = |cells: C::Word| if cells.has(column) { cells } else { !cells };
        let same_marks = (plain & alike(marks.filled) & alike(marks.crossed)) >> (column + 1);
        let same_lines = match within_five(column) {
            0 | 4 => EVERY_FIFTH << 4,
            place => !(EVERY_FIFTH << (3 - place) | EVERY_FIFTH << (4 - place)),
        };
        same_marks.low_u64() as u32 & same_lines
    }

    /// The cells of `row` that may show more than their marks.
    pub(super) fn decorated(&self, row: u8) -> C::Word {
        let cells = |line: Option<Line>| match line {
            Some(Line { axis: Axis::Column, index }) => C::Word::bit(index.into()),
            Some(Line { index, .. }) if index == row => !C::Word::ZERO,
            _ => C::Word::ZERO,
        };
        cells((self.cursor.row == row).then_some(self.cursor.line(Axis::Column)))
            | self.flagged.as_ref().map_or(C::Word::ZERO, |flagged| flagged.cells.line(Line::row(row)))
            | cells(self.stroke.map(Stroke::line))
            | cells(self.guide.as_ref().and_then(|guide| guide.line))
    }

    pub(super) fn clue_style(&self, line: Line, is_mono: bool) -> ClueStyle {
        let is_banded = line.index.is_multiple_of(2);
        if self.cursor.line(line.axis) == line {
            ClueStyle::Current
        } else if is_mono && line == Line::row(self.cursor.row + 1) {
            ClueStyle::BelowCurrent { is_banded }
        } else if is_banded {
            ClueStyle::Banded
        } else {
            ClueStyle::Plain
        }
    }

    /// Whether `line` has the clue and marks that it has in `other`. That is far cheaper to learn
    /// than the line's status.
    pub(super) fn has_same_line(&self, other: &Self, line: Line) -> bool {
        (self.strikes_numbers, self.shows_broken_lines) == (other.strikes_numbers, other.shows_broken_lines)
            && self.puzzle.clue(line) == other.puzzle.clue(line)
            && self.marks.line(line) == other.marks.line(line)
    }

    pub(super) fn clue_tile(&self, layout: &BoardLayout, line: Line, style: ClueStyle) -> ClueTile {
        let status = self.status(line);
        let mut tile = ClueTile {
            axis: line.axis,
            numbers: heapless::Vec::new(),
            is_broken: status.is_broken,
            style,
            font: layout.font,
        };
        let (mut runs, mut done) = (self.puzzle.clue(line).runs(), status.done);
        // An empty line's clue is a 0.
        let mut run = runs.next().or(Some(0));
        while let Some(length) = run {
            _ = tile.numbers.push(ClueNumber::new(length, done & 1 != 0));
            (run, done) = (runs.next(), done >> 1);
        }
        tile
    }
}

/// Bit 0 if the grid line before cell `index` of `count` is heavy, and bit 2 if the one after it is.
fn heavy_sides(index: u8, count: usize) -> u8 {
    let index = usize::from(index);
    u8::from(within_five(index) == 0) | u8::from(within_five(index) == 4 || index + 1 == count) << 2
}

/// `index % 5`, for a byte. A Cortex-M0+ cannot divide.
fn within_five(index: usize) -> usize {
    index - ((index * 205) >> 10) * 5
}
