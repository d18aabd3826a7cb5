//! What a hint, the tutorial or the editor points out.

use crate::Capacity;
use crate::bits::Word;
use crate::puzzle::{Cell, Grid, Line, LineMarks, Mark};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Guide<W> {
    pub line: Option<Line>,
    /// The marks that belong on the line.
    pub marks: LineMarks<W>,
    /// The cells of the line that the reason is about.
    pub outline: W,
    /// `None` in the tutorial.
    pub hint_stage: Option<u8>,
}

impl<W: Word> Guide<W> {
    pub fn of_lesson((line, marks): (Line, LineMarks<W>)) -> Self {
        Self { line: Some(line), marks, outline: W::ZERO, hint_stage: None }
    }

    /// Whether `cell` is on the line, and what is pointed out there: a mark, or `Open` for an outline.
    pub fn at(&self, cell: Cell) -> (bool, Option<Mark>) {
        let Some(line) = self.line.filter(|line| cell.line(line.axis) == *line) else { return (false, None) };
        let along = cell.along(line.axis);
        let is_pointed_out = self.hint_stage != Some(1) && (self.marks.decided() | self.outline).has(along);
        (true, is_pointed_out.then(|| self.marks.get(along)))
    }
}

/// Cells that the editor points out.
#[derive(Clone, Debug)]
pub(crate) struct Flagged<C: Capacity> {
    /// They are the cells to change, and not those that logic leaves undecided.
    pub is_suggestion: bool,
    pub cells: Grid<C>,
}

impl<C: Capacity> Flagged<C> {
    /// As [`Guide::at`], for a cell that has `mark`.
    pub fn at(&self, cell: Cell, mark: Mark) -> (bool, Option<Mark>) {
        let ghost = match (self.is_suggestion, mark) {
            (false, _) => Mark::Open,
            (true, Mark::Filled) => Mark::Crossed,
            (true, _) => Mark::Filled,
        };
        (false, self.cells.get(cell).then_some(ghost))
    }
}
