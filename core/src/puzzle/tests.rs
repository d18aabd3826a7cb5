use rand_core::Rng;

use super::PuzzleError::{self, *};
use super::{Cell, Grid, GridSize, Line, LineMarks, Mark, Marks, Puzzle};
use crate::generate::SeededRng;
use crate::{Capacity, Large, Small};

fn grid(rows: &[&str]) -> Grid<Small> {
    Grid::from_rows(rows).unwrap()
}

fn parse(id: &str) -> Result<Puzzle<Small>, PuzzleError> {
    id.parse()
}

#[test]
fn a_clue_lists_the_runs_and_an_empty_line_shows_0() {
    let puzzle = Puzzle::from_picture(&grid(&[".##..#", "......", "######"]));
    let shown = [Line::row(0), Line::row(1), Line::row(2), Line::column(1), Line::row(99)];
    assert_eq!(shown.map(|line| puzzle.clue(line).to_string()), ["2 1", "0", "6", "1 1", "0"]);
    assert_eq!(puzzle.clue(Line::row(1)).runs().count(), 0);
}

#[test]
fn the_longest_clue_and_the_longest_run_fit_its_numbers() {
    let picture = Grid::<Large>::from_rows(&["#.".repeat(60), "#".repeat(120)]).unwrap();
    let puzzle = Puzzle::from_picture(&picture);
    assert_eq!(puzzle.clue(Line::row(0)).numbers(), [1; 60]);
    assert_eq!(puzzle.clue(Line::row(1)).numbers(), [120]);
}

#[test]
fn rows_and_clues_are_as_long_as_the_puzzle() {
    let picture = Grid::<Large>::new(7, 3).unwrap();
    assert_eq!(picture.rows().len(), 3);
    assert_eq!(Puzzle::from_picture(&picture).clues.each_ref().map(|clues| clues.len()), [3, 7]);
}

#[test]
fn the_empty_constants_are_blank_and_of_the_smallest_size() {
    fn check<C: Capacity>() {
        assert_eq!(GridSize::new::<C>(2, 2), Ok(GridSize::SMALLEST));
        assert_eq!(Grid::<C>::new(2, 2), Ok(Grid::EMPTY));
        assert_eq!(Marks::<C>::EMPTY, Marks::open(GridSize::SMALLEST));
        assert_eq!("2x2:///".parse(), Ok(Puzzle::<C>::EMPTY));
    }
    check::<Small>();
    check::<Large>();
}

#[test]
fn a_copy_takes_the_size_of_its_source() {
    let mut copy = Puzzle::EMPTY;
    for id in ["5x3:1/2/3/2/1/1/3/5", "2x4:1/1/1///1", "2x2:///"] {
        copy.copy_from(&parse(id).unwrap());
        assert_eq!(Ok(&copy), parse(id).as_ref());
    }
}

#[test]
fn a_grid_pads_short_rows_and_ignores_cells_outside_it() {
    let mut picture = grid(&["#", ".#é"]);
    for outside in [Cell::new(3, 0), Cell::new(0, 2), Cell::new(255, 255)] {
        picture.set(outside, true);
        assert!(!picture.get(outside));
    }
    assert_eq!(picture.to_string(), "#..\n.#.");
    picture.set(Cell::new(0, 0), false);
    picture.set(Cell::new(1, 1), true);
    picture.set(Cell::new(2, 1), true);
    assert_eq!(picture.to_string(), "...\n.##");
}

#[test]
fn sides_run_from_2_to_the_capacity() {
    assert!(Grid::<Small>::new(2, 30).is_ok() && Grid::<Large>::new(120, 2).is_ok());
    for (width, height) in [(1, 5), (5, 0), (31, 5), (5, 258)] {
        assert_eq!(Grid::<Small>::new(width, height), Err(SizeOutOfRange { width, height, max_side: 30 }));
    }
    assert_eq!(Grid::<Large>::new(121, 2), Err(SizeOutOfRange { width: 121, height: 2, max_side: 120 }));
}

#[test]
fn marks_written_by_column_read_back_by_row() {
    let mut marks = Marks::<Small>::open(grid(&["..", "..", ".."]).size());
    assert!(marks.is_all_open());
    marks.set_line(Line::column(1), LineMarks::parse("#x#"));
    marks.set_line(Line::row(2), LineMarks::parse("x."));
    assert_eq!(marks.to_string(), ".#\n.x\nx.");
    assert_eq!(marks.line(Line::row(1)), LineMarks::parse(".x"));
    assert_eq!(marks.get(Cell::new(2, 0)), Mark::Open);
    assert!(!marks.is_all_open());
}

#[test]
fn any_picture_that_fits_the_clues_solves_the_puzzle() {
    let puzzle = parse("2x2:1/1/1/1").unwrap();
    let pictures = [["#.", ".#"], [".#", "#."], ["#.", "#."], ["#..", ".#."]];
    assert_eq!(pictures.map(|rows| puzzle.is_solved_by(&grid(&rows))), [true, true, false, false]);
}

#[test]
fn clues_from_lists_skip_zeros_and_are_checked() {
    let from = |rows: &[&[usize]], columns: &[&[usize]]| Puzzle::<Small>::from_clues(rows, columns);
    assert_eq!(from(&[&[1, 0, 1], &[0]], &[&[1], &[], &[1]]), parse("3x2:1//1/1.1/"));
    assert_eq!(from(&[&[1], &[1]], &[&[1], &[]]), Err(TotalsDiffer { rows: 2, columns: 1 }));
    let too_long = ClueTooLong { line: Line::row(1), needs: usize::MAX, cells: 2 };
    assert_eq!(from(&[&[1], &[usize::MAX, 1]], &[&[1], &[1]]), Err(too_long));
}

fn ids_round_trip<C: Capacity>() {
    let mut rng = SeededRng::new(1);
    for side in 2..=C::MAX_SIDE {
        let mut picture = Grid::<C>::new(side, C::MAX_SIDE + 2 - side).unwrap();
        // From blank to full.
        let quarters = side as u32 % 5;
        picture.size().cells().for_each(|cell| picture.set(cell, rng.next_u32() % 4 < quarters));
        let puzzle = Puzzle::from_picture(&picture);
        assert!(puzzle.is_solved_by(&picture));
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn ids_round_trip_on_both_capacities() {
    ids_round_trip::<Small>();
    ids_round_trip::<Large>();
}

#[test]
fn an_id_lists_columns_then_rows_and_forgives_spacing() {
    let puzzle = Puzzle::from_picture(&grid(&["#.#", "#.."]));
    assert_eq!(puzzle.to_string(), "3x2:2//1/1.1/1");
    for id in ["3x2:2/0/1/1.1/1", " 3X2: 2 / /1/1 . 1/1\r\n"] {
        assert_eq!(parse(id).as_ref(), Ok(&puzzle), "{id:?}");
    }
}

#[test]
fn each_bad_id_is_refused_with_its_cause() {
    let bad_number = |line| BadNumber { line };
    for (id, error, message) in [
        ("", MissingSize, "starts with its size"),
        ("2x2", MissingSize, "starts with its size"),
        ("2:1/1/1/1", MissingSize, "starts with its size"),
        ("-2x2:1/1/1/1", MissingSize, "starts with its size"),
        ("15x15#12345", SeedInsteadOfClues, "random seed"),
        ("31x2:1", SizeOutOfRange { width: 31, height: 2, max_side: 30 }, "31x2 is out of range"),
        ("2x1:1/1/2", SizeOutOfRange { width: 2, height: 1, max_side: 30 }, "from 2 to 30"),
        ("2x2:1/1/1", ClueCount { expected: 4, found: 3 }, "expected 4 clues"),
        ("2x2:1/1/1/1/", ClueCount { expected: 4, found: 5 }, "found 5"),
        ("2x2:1/a/1/1", bad_number(Line::column(1)), "column 2 is not"),
        ("2x2:1/1/1./1", bad_number(Line::row(0)), "row 1 is not"),
        ("2x2:1/1/1/1.0", bad_number(Line::row(1)), "row 2 is not"),
        ("2x2:+1/1/1/1", bad_number(Line::column(0)), "column 1 is not"),
        ("2x2:1/1/1.1/", ClueTooLong { line: Line::row(0), needs: 3, cells: 2 }, "needs 3 cells"),
        ("2x2:2/1/1/1", TotalsDiffer { rows: 2, columns: 3 }, "add up to 2, the column clues to 3"),
        ("2x2:1/1/1/1,Ad", GivenCells, "given in advance"),
    ] {
        assert_eq!(parse(id), Err(error), "{id:?}");
        assert!(error.to_string().contains(message), "{error}");
    }
    assert!(matches!(parse("2x2:99999999999999999999999/1/1/1"), Err(ClueTooLong { .. })));
    assert!(matches!(parse("99999999999999999999999x2:"), Err(SizeOutOfRange { .. })));
}

#[test]
fn an_id_with_any_one_character_changed_is_refused_or_round_trips() {
    let id = "4x3:1.1/2//3/1.1/1.1/2.1";
    assert!(parse(id).is_ok());
    for at in 0..id.len() {
        for typo in ["", "0", "9", "1", ".", "/", ":", ",", "#", "x", " ", "é"] {
            if let Ok(puzzle) = parse(&[&id[..at], typo, &id[at + 1..]].concat()) {
                assert_eq!(parse(&puzzle.to_string()), Ok(puzzle));
            }
        }
    }
}
