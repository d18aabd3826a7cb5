//! Everything that one clue says about one line.
//!
//! A clue packed to the start of its line and shifted up by one is an automaton: each set bit is
//! a state that takes one filled cell, and each clear bit one that takes one or more empty cells.
//! A word holds the set of states that the line can be in, so a cell costs a shift and three
//! logical operations whatever the clue is. A pass forward and a pass back leave, for each cell,
//! exactly the states that some whole placement uses there. That makes the solver complete.

use crate::bits::{Buffer, Word};
use crate::puzzle::LineMarks;

/// Calls `visit` for each cell, last to first, with the states that some placement has there.
/// Returns false, having visited nothing, if no placement fits.
#[inline]
pub(super) fn visit_states<W: Word>(
    packed: W,
    len: usize,
    marks: LineMarks<W>,
    mut visit: impl FnMut(W),
) -> bool {
    let fills = packed << 1;
    let gaps = !fills;
    let all_if_first_set = |cells: W| W::ZERO.wrapping_sub(cells & W::ONE);

    let mut reachable = W::PerCell::default();
    let mut states = W::ONE;
    let LineMarks { mut filled, mut crossed } = marks;
    for _ in 0..len {
        let barred = (all_if_first_set(filled) & gaps) | (all_if_first_set(crossed) & fills);
        states = ((states << 1) | (states & gaps)) & !barred;
        if reachable.vector().push(states).is_err() {
            return false;
        }
        filled = filled >> 1;
        crossed = crossed >> 1;
    }

    let mut useful = !W::first(packed.bit_len());
    if !(states & useful).any() {
        return false;
    }
    for &states in reachable.iter().rev() {
        let live = states & useful;
        visit(live);
        useful = (live >> 1) | (live & gaps);
    }
    true
}

/// `marks` with every cell decided on which all placements agree; `None` if none fits.
pub(crate) fn solve<W: Word>(packed: W, len: usize, marks: LineMarks<W>) -> Option<LineMarks<W>> {
    if W::BITS > 64 && len + 2 <= 64 {
        let narrow = LineMarks { filled: marks.filled.low_u64(), crossed: marks.crossed.low_u64() };
        let solved = solve_in_word(packed.low_u64(), len, narrow)?;
        return Some(LineMarks { filled: W::from_u64(solved.filled), crossed: W::from_u64(solved.crossed) });
    }
    solve_in_word(packed, len, marks)
}

fn solve_in_word<W: Word>(packed: W, len: usize, marks: LineMarks<W>) -> Option<LineMarks<W>> {
    let fills = packed << 1;
    let mut solved = LineMarks::<W>::default();
    visit_states(packed, len, marks, |live| {
        solved.filled = (solved.filled << 1) | W::from(u8::from(!(live & !fills).any()));
        solved.crossed = (solved.crossed << 1) | W::from(u8::from(!(live & fills).any()));
    })
    .then_some(solved)
}

/// The runs, a bit each, that every placement puts on the same cells, all of them filled.
/// `None` if no placement fits.
pub(crate) fn done_runs<W: Word>(packed: W, len: usize, marks: LineMarks<W>) -> Option<u64> {
    let (mut seen, mut unsettled) = (W::ZERO, W::ZERO);
    let mut along = len;
    visit_states(packed, len, marks, |live| {
        along -= 1;
        unsettled |= if marks.filled.has(along) { live & seen } else { live };
        seen |= live;
    })
    .then(|| {
        let is_settled = |(start, run)| !(unsettled & W::span(start + 1, run)).any();
        packed.runs().enumerate().fold(0, |done, (index, run)| done | u64::from(is_settled(run)) << index)
    })
}
