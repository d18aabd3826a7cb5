//! What the readers give and the writers take.

use nonogram_core::Large;
use nonogram_core::puzzle::{Grid, Puzzle};

/// A puzzle, with what its file says about it. Each text is one line, and empty if the file has none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The clues.
    pub puzzle: Puzzle<Large>,
    /// It matches the clues, though other pictures may too.
    pub picture: Option<Grid<Large>>,
    /// What the puzzle is called.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// Its copyright notice.
    pub copyright: String,
    /// The terms on which it may be used.
    pub license: String,
}

impl Document {
    /// Clues with no title or credits. `picture` must match them.
    pub fn untitled(puzzle: Puzzle<Large>, picture: Option<Grid<Large>>) -> Self {
        let [title, author, copyright, license] = Default::default();
        Self { puzzle, picture, title, author, copyright, license }
    }

    /// A picture and the clues that describe it, with no title or credits.
    pub fn from_picture(picture: Grid<Large>) -> Self {
        Self::untitled(Puzzle::from_picture(&picture), Some(picture))
    }
}
