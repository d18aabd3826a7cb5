//! A first puzzle, taught step by step.

use super::Game;
use crate::Capacity;
use crate::bits::Word;
use crate::puzzle::{Grid, GridSize, Line, LineMarks, Puzzle};

const HEART: [u8; 5] = [0b01010, 0b11111, 0b11111, 0b01110, 0b00100];

/// What the tutorial speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Clue,
    Drag,
    Cross,
    CrossAgain,
    TwoRuns,
    Finish,
    Mistake,
}

/// A line, and the cells to fill and to cross there.
const STEPS: [(Line, u8, u8, Topic); 5] = [
    (Line::row(1), 0b11111, 0, Topic::Clue),
    (Line::row(2), 0b11111, 0, Topic::Drag),
    (Line::column(0), 0, 0b11001, Topic::Cross),
    (Line::column(4), 0, 0b11001, Topic::CrossAgain),
    (Line::row(0), 0b01010, 0, Topic::TwoRuns),
];

/// What to speak of now, and the marks to show on a line.
pub(crate) struct Lesson<W> {
    pub topic: Topic,
    pub marks: Option<(Line, LineMarks<W>)>,
}

pub(crate) fn tutorial_puzzle<C: Capacity>() -> Puzzle<C> {
    let mut heart = Grid::blank(GridSize::clamped::<C>(5, 5));
    for (cells, row) in HEART.into_iter().zip(0..) {
        heart.flip(Line::row(row), cells.into());
    }
    Puzzle::from_picture(&heart)
}

/// It follows from the marks alone, so the player may undo or run ahead.
pub(crate) fn lesson<C: Capacity>(game: &Game<C>) -> Lesson<C::Word> {
    let marks = game.shown_marks();
    let is_wrong = marks.size().rows().any(|row| {
        let (line, cells) = (marks.line(row), C::Word::from(HEART.get(row.position()).copied().unwrap_or(0)));
        ((line.filled & !cells) | (line.crossed & cells)).any()
    });
    if is_wrong {
        return Lesson { topic: Topic::Mistake, marks: None };
    }
    let step = STEPS.iter().find_map(|&(line, filled, crossed, topic)| {
        let open = !marks.line(line).decided();
        let missing =
            LineMarks { filled: C::Word::from(filled) & open, crossed: C::Word::from(crossed) & open };
        missing.decided().any().then_some(Lesson { topic, marks: Some((line, missing)) })
    });
    step.unwrap_or(Lesson { topic: Topic::Finish, marks: None })
}
