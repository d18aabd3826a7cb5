//! Everything that changes the marks. Each change ends the hint, which was about the marks before.

use super::hint::HintState;
use super::{Board, Mode};
use crate::Capacity;
use crate::play::{Direction, Drawing, Game, Move, Outcome, Stroke};

impl<C: Capacity> Board<C> {
    /// Takes back the last step, and brings it into view. `None` if there is none, or the game is won.
    pub fn undo(&mut self) -> Option<Outcome> {
        self.go(Direction::Undo)
    }

    /// Makes the last undone step again, and brings it into view. `None` if there is none.
    pub fn redo(&mut self) -> Option<Outcome> {
        self.go(Direction::Redo)
    }

    pub(crate) fn can_go(&self, direction: Direction) -> bool {
        match self.mode {
            Mode::Solve => self.game.can_go(direction),
            Mode::Draw => self.game.sheet().can_go(direction),
        }
    }

    pub(crate) fn go(&mut self, direction: Direction) -> Option<Outcome> {
        self.gestures.cancel();
        if !self.can_go(direction) {
            return None;
        }
        let cell = match self.mode {
            Mode::Solve => self.change_game().go(direction),
            Mode::Draw => self.change_drawing(|drawing| drawing.go(direction)),
        }?;
        if self.layout().is_some_and(|layout| layout.nearest_visible(cell) != cell) {
            self.set_cursor(cell);
        }
        let made = if direction == Direction::Undo { Move::Undo } else { Move::Redo };
        Some(Outcome { won: self.is_won(), ..Outcome::of(made) })
    }

    pub(crate) fn commit(&mut self, stroke: Stroke) -> Option<Outcome> {
        let outcome = match self.mode {
            Mode::Solve => self.change_game().commit(stroke),
            Mode::Draw => self.change_drawing(|drawing| drawing.commit(stroke)),
        }?;
        Some(self.as_shown(outcome))
    }

    /// A player who has turned that assist off is not told of a broken line.
    pub(super) fn as_shown(&self, outcome: Outcome) -> Outcome {
        Outcome { broke_line: outcome.broke_line && self.assists.shows_broken_lines, ..outcome }
    }

    /// The game, for something that is about to change its marks.
    pub(crate) fn change_game(&mut self) -> &mut Game<C> {
        self.hint = HintState::None;
        &mut self.game
    }

    pub(crate) fn change_drawing<T>(&mut self, draw: impl FnOnce(&mut Drawing<'_, C>) -> T) -> T {
        self.change_game().edit_sheet(|sheet| Drawing::on(sheet, draw))
    }

    pub(crate) fn run_clock(&mut self, ms: u32) {
        self.game.pass_time(ms);
    }
}
