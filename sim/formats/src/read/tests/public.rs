//! Real files, from the folder that `NONOGRAM_PUZZLES` names.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use nonogram_core::Large;
use nonogram_core::puzzle::{Grid, Mark, Puzzle};
use nonogram_core::solve::by_lines;

use super::*;

#[test]
fn every_public_puzzle_matches_its_known_facts_under_any_name() {
    let Some(folder) = env::var_os("NONOGRAM_PUZZLES").map(PathBuf::from) else {
        // Unlike `eprintln!`, this shows although the test passes.
        return writeln!(io::stderr(), "skipped: NONOGRAM_PUZZLES names no public puzzles").unwrap();
    };
    let truth = fs::read_to_string(folder.join("truth.tsv")).unwrap();
    let mut files = BTreeMap::new();
    for row in truth.lines().skip(1) {
        let [name, width, height, _, line_solvable, solution] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("truth.tsv: {row}");
        };
        let (file, number) = name.split_once('#').unwrap_or((name, "1"));
        let documents = files.entry(file).or_insert_with(|| {
            let bytes = fs::read(folder.join(file)).unwrap();
            let documents = read(file, &bytes).unwrap();
            names().for_each(|name| assert!(read(name, &bytes).unwrap() == documents, "{file} as {name}"));
            documents
        });
        let puzzle = &documents[number.parse::<usize>().unwrap() - 1].puzzle;
        assert_eq!(puzzle.size().to_string(), format!("{width}x{height}"), "{name}");
        let marks = by_lines(puzzle).unwrap();
        let is_solved = puzzle.size().cells().all(|cell| marks.get(cell) != Mark::Open);
        assert_eq!(is_solved, line_solvable == "yes", "{name}");
        if !solution.is_empty() {
            let picture = Grid::<Large>::from_rows(&solution.split('/').collect::<Vec<_>>()).unwrap();
            assert_eq!(*puzzle, Puzzle::from_picture(&picture), "{name}");
        }
    }
    assert_eq!(files.values().map(Vec::len).sum::<usize>(), truth.lines().count() - 1);
    let coloured = fs::read(folder.join("formats/webpbn-color-00047.g")).unwrap();
    names().for_each(|name| assert_refused(name, &coloured, 11, "colour puzzles are not supported"));
}
