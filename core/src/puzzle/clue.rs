//! The run lengths of one line.

use core::fmt;

use crate::bits::Word;
use crate::{Capacity, Large};

/// Runs of one cell with one between each, on the longest line of any capacity.
const MOST_RUNS: usize = Large::MAX_SIDE.div_ceil(2);

/// The lengths of a line's runs. It displays as `2 1`, and as `0` for an empty line.
///
/// It is kept as one word: the line with every run pushed to the start, so `2 1` is `##.#`.
/// So a clue takes one word however many runs it has, and is the automaton that the line solver runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue<C: Capacity>(pub(super) C::Word);

impl<C: Capacity> Clue<C> {
    /// The length of each run, from the left or the top. An empty line has none.
    pub fn runs(self) -> impl Iterator<Item = usize> + Clone {
        self.0.runs().map(|(_, len)| len)
    }

    /// [`Self::runs`] as a vector, which has room for the 60 numbers of the longest clue.
    ///
    /// ```
    /// use nonogram_core::{Small, puzzle::{Line, Puzzle}};
    ///
    /// let puzzle: Puzzle<Small> = "4x2:1/1//1/2.1/".parse()?;
    /// assert_eq!(puzzle.clue(Line::row(0)).numbers(), [2, 1]);
    /// assert!(puzzle.clue(Line::row(1)).numbers().is_empty());
    /// # Ok::<(), nonogram_core::puzzle::PuzzleError>(())
    /// ```
    pub fn numbers(self) -> heapless::Vec<u8, MOST_RUNS, u8> {
        self.runs().map(|len| len as u8).collect()
    }

    /// The clue of a line whose filled cells are `filled`.
    pub(crate) fn of(filled: C::Word) -> Self {
        let mut packed = C::Word::ZERO;
        let mut start = 0;
        for (_, len) in filled.runs() {
            packed |= C::Word::span(start, len);
            start += len + 1;
        }
        Self(packed)
    }

    /// Fails with the cells needed, if that is more than `cells`.
    pub(crate) fn from_runs(runs: impl Iterator<Item = usize>, cells: usize) -> Result<Self, usize> {
        let mut packed = C::Word::ZERO;
        let mut end = 0_usize;
        for len in runs.filter(|&len| len > 0) {
            let start = end.saturating_add(usize::from(end > 0));
            end = start.saturating_add(len);
            if end <= cells {
                packed |= C::Word::span(start, len);
            }
        }
        if end <= cells { Ok(Self(packed)) } else { Err(end) }
    }

    /// The line with every run pushed to the start.
    pub(crate) fn packed(self) -> C::Word {
        self.0
    }
}

impl<C: Capacity> fmt::Display for Clue<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut runs = self.runs();
        write!(f, "{}", runs.next().unwrap_or(0))?;
        runs.try_for_each(|run| write!(f, " {run}"))
    }
}
