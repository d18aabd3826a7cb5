//! Clues, marks and the way back: what a game and a drawing both are made of.

use super::history::{Edit, History};
use crate::Capacity;
use crate::bits::Word;
use crate::puzzle::{Cell, Line, LineMarks, Marks, Puzzle};

/// A way through the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Undo,
    Redo,
}

/// It has no rules: any mark can be made and taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet<C: Capacity> {
    pub(super) puzzle: Puzzle<C>,
    pub(super) marks: Marks<C>,
    pub(super) history: History<C>,
}

impl<C: Capacity> Sheet<C> {
    pub(super) const fn empty() -> Self {
        Self { puzzle: Puzzle::EMPTY, marks: Marks::EMPTY, history: History::EMPTY }
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => self.history.can_undo(),
            Direction::Redo => self.history.can_redo(),
        }
    }

    /// The bits that would turn the marks of `line` into `marks`, if they differ.
    pub(super) fn flips(&self, line: Line, marks: LineMarks<C::Word>) -> Option<LineMarks<C::Word>> {
        Some(self.marks.line(line).difference(marks)).filter(|flips| flips.decided().any())
    }

    pub(super) fn edit(&mut self, edit: Edit<C::Word>) {
        self.marks.flip(edit.line, edit.flips);
        self.history.push(edit);
    }

    /// Changes every mark, as one step.
    pub(super) fn replace_marks(&mut self, marks: &Marks<C>) {
        let mut continues_step = false;
        for line in self.puzzle.size().rows() {
            if let Some(flips) = self.flips(line, marks.line(line)) {
                self.edit(Edit { line, flips, continues_step });
                continues_step = true;
            }
        }
    }

    /// Undoes or redoes one step, and returns a cell that it changed.
    pub(super) fn go(&mut self, direction: Direction) -> Option<Cell> {
        let edits = match direction {
            Direction::Undo => self.history.undo(),
            Direction::Redo => self.history.redo(),
        };
        edits.iter().for_each(|edit| self.marks.flip(edit.line, edit.flips));
        edits.last().map(|edit| edit.line.cell(edit.flips.decided().trailing_zeros()))
    }
}
