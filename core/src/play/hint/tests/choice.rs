//! Which hint is given, where several would be right.

use super::*;

fn marked(picture: &[&str], marks: &[&str]) -> Game<Small> {
    let mut game = game_of(picture);
    for (text, row) in marks.iter().zip(0..) {
        game.marks_mut().set_line(Line::row(row), LineMarks::parse(text));
    }
    game
}

#[test]
fn crosses_that_help_no_other_line_are_left_for_last() {
    let mut game = marked(&["##.", "#..", ".#."], &["##.", "#x.", "..x"]);
    let hint = ask_near(&mut game, Cell::new(2, 0));
    assert_eq!((hint.line, hint.proves), (Some(Line::column(0)), LineMarks::parse("..x")));
}

#[test]
fn of_two_lines_as_simple_and_as_near_the_one_that_decides_more_is_chosen() {
    for (width, height, longer) in [(21, 20, Line::row(0)), (20, 21, Line::column(0))] {
        let mut picture = Grid::<Small>::new(width, height).unwrap();
        picture.size().cells().for_each(|cell| picture.set(cell, cell.column > 0 && cell.row > 0));
        assert_eq!(ask(&mut Game::new(Puzzle::from_picture(&picture))).line, Some(longer));
    }
}

/// The lines solved until supposing `mark` breaks one, with rows first and with columns first.
fn lines_to_refute(game: &Game<Small>, cell: Cell, mark: Mark) -> Option<[usize; 2]> {
    let [rows_first, columns_first] = [Line::row(0), Line::column(0)].map(|first| {
        let mut logic = Logic::new(game.puzzle().size());
        logic.load(game.marks());
        logic.settle(game.puzzle()).unwrap();
        logic.revisit(first);
        logic.settle(game.puzzle()).unwrap();
        logic.assume(cell, mark);
        let mut steps = core::iter::repeat_with(|| logic.step(game.puzzle())).enumerate();
        let (count, last) = steps.find(|&(_, step)| step != Step::Worked)?;
        (last != Step::Settled).then_some(count)
    });
    let (one, other) = (rows_first?, columns_first?);
    Some([one.min(other), one.max(other)])
}

#[test]
fn a_supposition_is_the_nearest_of_those_that_break_soonest() {
    let (mut rng, mut marks_supposed) = (SeededRng::new(7), Vec::new());
    for _ in 0..25 {
        let mut game = Game::new(Puzzle::from_picture(&expert_picture(6, &mut rng)));
        *game.marks_mut() = by_lines(game.puzzle()).unwrap();
        let cells = game.puzzle().size().cells();
        let suppositions = cells.flat_map(|cell| [(cell, Mark::Filled), (cell, Mark::Crossed)]);
        let refuted: Vec<_> = suppositions
            .filter_map(|(cell, mark)| Some((cell, mark, lines_to_refute(&game, cell, mark)?)))
            .collect();
        for near in [Cell::new(0, 0), Cell::new(5, 1), Cell::new(2, 5)] {
            let hint = ask_near(&mut game, near);
            let Advice::Breaks(line) = hint.advice else { panic!("{hint:?}") };
            check_contradiction(&game, &hint, line);
            let distance = |cell: Cell| cell.row.abs_diff(near.row).max(cell.column.abs_diff(near.column));
            let &(cell, mark, [least, _]) = refuted.iter().find(|each| Some(each.0) == hint.cell()).unwrap();
            assert_eq!(hint.proves.filled.any(), mark == Mark::Crossed);
            for &(other, _, [_, most]) in &refuted {
                assert!((least, distance(cell)) <= (most, distance(other)), "{other:?} in {}", game.puzzle());
            }
            marks_supposed.push(mark);
        }
    }
    assert!(marks_supposed.contains(&Mark::Filled) && marks_supposed.contains(&Mark::Crossed));
}
