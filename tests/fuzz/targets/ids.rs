//! Game IDs, at both capacities.

#![no_main]

use libfuzzer_sys::fuzz_target;
use nonogram_core::puzzle::{Puzzle, PuzzleError};
use nonogram_core::{Capacity, Large, Small};
use nonogram_fuzz::assert_one_line;

fuzz_target!(|input: &[u8]| {
    let id = String::from_utf8_lossy(input);
    match (rewritten::<Small>(&id), rewritten::<Large>(&id)) {
        (Ok(small), large) => assert_eq!(Ok(small), large),
        (Err(_), Ok(large)) => {
            let size = large.parse::<Puzzle<Large>>().unwrap().size();
            assert!(size.width().max(size.height()) > Small::MAX_SIDE, "it fits, but Small refused it");
        }
        (Err(_), Err(_)) => {}
    }
});

fn rewritten<C: Capacity>(id: &str) -> Result<String, PuzzleError> {
    let puzzle = id.parse::<Puzzle<C>>().inspect_err(|error| assert_one_line(&error.to_string()))?;
    let written = puzzle.to_string();
    assert_eq!(written.parse(), Ok(puzzle));
    assert_eq!(numbers(&written), numbers(id));
    Ok(written)
}

/// Every number but 0, which stands for an empty clue.
fn numbers(id: &str) -> Vec<&str> {
    let words = id.split(|c: char| !c.is_ascii_digit());
    words.map(|word| word.trim_start_matches('0')).filter(|word| !word.is_empty()).collect()
}
