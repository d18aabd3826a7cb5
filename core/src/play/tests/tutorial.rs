use super::*;

fn shown(game: &Game<Small>) -> Option<(Line, LineMarks<u32>)> {
    lesson(game).marks
}

#[test]
fn the_lessons_come_in_order_and_leave_the_end_to_the_player() {
    let mut game = Game::new(tutorial_puzzle());
    for (line, marks) in [
        (Line::row(1), "#####"),
        (Line::row(2), "#####"),
        (Line::column(0), "x..xx"),
        (Line::column(4), "x..xx"),
        (Line::row(0), ".#.#."),
    ] {
        assert_eq!(shown(&game), Some((line, LineMarks::parse(marks))));
        for (along, symbol) in marks.match_indices(['#', 'x']) {
            game.press(line.cell(along), if symbol == "#" { Tool::Fill } else { Tool::Cross });
        }
    }
    assert!(shown(&game).is_none() && lesson(&game).topic == Topic::Finish);
    game.drag(Cell::new(1, 3), Cell::new(3, 3), Tool::Fill);
    game.press(Cell::new(2, 4), Tool::Fill);
    assert!(game.is_won());
}

#[test]
fn a_lesson_shows_only_the_marks_that_are_missing() {
    let mut game = Game::new(tutorial_puzzle());
    game.press(Cell::new(1, 1), Tool::Fill);
    assert_eq!(shown(&game), Some((Line::row(1), LineMarks::parse("#.###"))));
}

#[test]
fn a_wrong_mark_of_either_sort_interrupts_the_lessons() {
    for (cell, tool) in [(Cell::new(0, 4), Tool::Fill), (Cell::new(2, 4), Tool::Cross)] {
        let mut game = Game::new(tutorial_puzzle());
        game.press(cell, tool);
        assert!(shown(&game).is_none() && lesson(&game).topic == Topic::Mistake);
    }
}
