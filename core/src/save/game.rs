//! The body of a game's record. An empty body means that there is no game.

use super::Summary;
use super::fields::{GRADES, read_recipe, read_size, write_recipe, write_size};
use super::record::{FRAME_BYTES, Reader, Writer};
use crate::Capacity;
use crate::bits::Word;
use crate::play::history::Edit;
use crate::play::{Entry, Game, Kind, Origin, Time};
use crate::puzzle::{Axis, Cell, Clue, GridSize, Line, LineMarks, Marks, Puzzle};

const TITLE_BYTES: usize = 64;
/// In place of an edit's first cell: two whole lines follow.
const SCATTERED: u8 = 0x7F;
const LONGEST_RUN: usize = 64;

/// The longest record of a game that `C` can hold.
pub const fn longest<C: Capacity>() -> usize {
    let line = C::MAX_SIDE.div_ceil(8);
    let (origin, size_and_cursor, flags_and_clock, counts) = (5, 4, 5, 4);
    let fields = origin + size_and_cursor + flags_and_clock + 1 + TITLE_BYTES + counts;
    // The clues, the marks and the checkpoint each take two lines for each row.
    FRAME_BYTES + fields + 6 * C::MAX_SIDE * line + C::MAX_EDITS * (2 + 2 * line)
}

pub fn write<C: Capacity>(out: &mut Writer, entry: &Entry, game: &Game<C>) {
    let size = game.puzzle().size();
    write_origin(out, entry.origin);
    write_size(out, size);
    let cursor = if size.contains(entry.cursor) { entry.cursor } else { Cell::default() };
    let flags = u8::from(game.time().is_hinted) | u8::from(game.checkpoint().is_some()) << 1;
    out.bytes(&[cursor.column, cursor.row, flags]);
    out.u32(game.time().ms);
    out.u8(entry.title.len() as u8);
    out.bytes(entry.title.as_bytes());
    for line in size.lines() {
        write_line(out, game.puzzle().clue(line).packed(), size.line_len(line.axis));
    }
    write_marks(out, game.marks());
    if let Some(checkpoint) = game.checkpoint() {
        write_marks(out, checkpoint);
    }
    let (edits, applied) = game.edits();
    out.u16(edits.len() as u16);
    out.u16(applied as u16);
    edits.iter().for_each(|edit| write_edit(out, edit, size));
}

/// The fields before the clues.
struct Head<'a> {
    origin: Origin,
    size: GridSize,
    cursor: Cell,
    has_checkpoint: bool,
    time: Time,
    title: &'a str,
}

fn read_head<'a>(body: &mut Reader<'a>, kind: Kind, max_side: usize) -> Head<'a> {
    let (origin, size) = (read_origin(body, kind, max_side), read_size(body, max_side));
    let cursor = Cell::new(body.below(size.width()) as u8, body.below(size.height()) as u8);
    let flags = body.below(1 << 2);
    let time = Time { is_hinted: flags & 1 != 0, ms: body.u32() };
    let title_len = body.below(TITLE_BYTES + 1);
    let title = str::from_utf8(body.bytes(title_len));
    body.require(title.is_ok());
    Head { origin, size, cursor, has_checkpoint: flags & 2 != 0, time, title: title.unwrap_or_default() }
}

/// Checks a body whole, without the stack that a game would take. `None` for an empty body.
pub fn check<C: Capacity>(body: &mut Reader, kind: Kind) -> Option<Summary> {
    if body.is_empty() {
        return None;
    }
    let Head { origin, size, has_checkpoint, .. } = read_head(body, kind, C::MAX_SIDE);
    let (puzzle, marks) = (&mut Puzzle::<C>::blank(size), &mut Marks::open(size));
    read_clues(body, puzzle);
    read_marks(body, marks);
    let is_under_way = !marks.is_all_open() && !puzzle.is_solved_by(marks.filled());
    if has_checkpoint {
        read_marks::<C>(body, &mut Marks::open(size));
    }
    check_history(body, marks);
    Some(Summary { origin, is_under_way })
}

/// Winds `marks` back to the oldest state, and then checks every state up to the newest.
fn check_history<C: Capacity>(body: &mut Reader, marks: &mut Marks<C>) {
    let (count, applied, size) = (usize::from(body.u16()), usize::from(body.u16()), marks.size());
    if !body.require(applied <= count && count <= C::MAX_EDITS) {
        return;
    }
    let mut past = *body;
    for _ in 0..applied {
        let edit = read_edit(&mut past, size);
        marks.flip(edit.line, edit.flips);
    }
    body.require(size.rows().all(|row| marks.line(row).is_sound()));
    for index in 0..count {
        let edit = read_edit(body, size);
        marks.flip(edit.line, edit.flips);
        let splits_step = edit.continues_step && (index == 0 || index == applied);
        body.require(!splits_step && marks.line(edit.line).is_sound());
    }
}

/// Replaces all of `game` with a body that has passed [`check`].
pub fn read<C: Capacity>(body: &mut Reader, kind: Kind, game: &mut Game<C>) -> Entry {
    let Head { origin, size, cursor, has_checkpoint, time, title } = read_head(body, kind, C::MAX_SIDE);
    let puzzle = &mut Puzzle::blank(size);
    read_clues(body, puzzle);
    game.reset(puzzle);
    read_marks(body, game.marks_mut());
    if has_checkpoint {
        game.set_checkpoint();
    }
    if let Some(checkpoint) = game.checkpoint_mut() {
        read_marks(body, checkpoint);
    }
    game.restore_time(time);
    let (count, applied) = (body.u16(), body.u16());
    game.restore_history((0..count).map(|_| read_edit(body, size)), applied.into());
    Entry { origin, cursor, title: title.try_into().unwrap_or_default() }
}

fn read_origin(body: &mut Reader, kind: Kind, max_side: usize) -> Origin {
    match kind {
        Kind::Picture => Origin::Picture { id: body.u32() },
        Kind::Random => Origin::Random { recipe: read_recipe(body, max_side), grade: body.choice(&GRADES) },
        Kind::Climb => Origin::Climb { level: body.u8(), grade: body.choice(&GRADES) },
        Kind::Drawing(index) => Origin::Drawing { index },
        Kind::Opened => Origin::Opened { has_several_solutions: body.below(2) == 1 },
    }
}

fn write_origin(out: &mut Writer, origin: Origin) {
    match origin {
        Origin::Picture { id } => out.u32(id),
        Origin::Random { recipe, grade } => {
            write_recipe(out, recipe);
            out.u8(grade as u8);
        }
        Origin::Climb { level, grade } => out.bytes(&[level, grade as u8]),
        Origin::Opened { has_several_solutions } => out.u8(has_several_solutions.into()),
        Origin::Tutorial | Origin::Drawing { .. } => {}
    }
}

fn read_line<W: Word>(body: &mut Reader, cells: usize) -> W {
    let line = body.number::<W>(cells.div_ceil(8));
    if body.require(line >> cells == W::ZERO) { line } else { W::ZERO }
}

fn write_line<W: Word>(out: &mut Writer, line: W, cells: usize) {
    (0..cells.div_ceil(8)).for_each(|byte| out.u8((line >> (8 * byte)).low_u64() as u8));
}

fn read_pair<W: Word>(body: &mut Reader, cells: usize) -> LineMarks<W> {
    LineMarks { filled: read_line(body, cells), crossed: read_line(body, cells) }
}

fn write_pair<W: Word>(out: &mut Writer, pair: LineMarks<W>, cells: usize) {
    write_line(out, pair.filled, cells);
    write_line(out, pair.crossed, cells);
}

fn read_clues<C: Capacity>(body: &mut Reader, puzzle: &mut Puzzle<C>) {
    let size = puzzle.size();
    for line in size.lines() {
        let packed = read_line(body, size.line_len(line.axis));
        puzzle.set_clue(line, Clue::of(packed));
        body.require(puzzle.clue(line).packed() == packed);
    }
    body.require(puzzle.check_totals().is_ok());
}

fn read_marks<C: Capacity>(body: &mut Reader, marks: &mut Marks<C>) {
    for row in marks.size().rows() {
        let pair = read_pair(body, marks.size().width());
        body.require(pair.is_sound());
        marks.set_line(row, pair);
    }
}

fn write_marks<C: Capacity>(out: &mut Writer, marks: &Marks<C>) {
    marks.size().rows().for_each(|row| write_pair(out, marks.line(row), marks.size().width()));
}

fn read_edit<W: Word>(body: &mut Reader, size: GridSize) -> Edit<W> {
    let (place, start) = (body.u8(), body.u8());
    let line = Line { axis: if place < 0x80 { Axis::Row } else { Axis::Column }, index: place & 0x7F };
    let cells = size.line_len(line.axis);
    let flips = if start & 0x7F == SCATTERED {
        read_pair(body, cells)
    } else {
        let shape = body.u8();
        let (first, len) = (usize::from(start & 0x7F), usize::from(shape & 0x3F) + 1);
        let run = if first + len <= cells { W::span(first, len) } else { W::ZERO };
        let flips = |bit: u8| if shape & bit == 0 { W::ZERO } else { run };
        LineMarks { filled: flips(0x40), crossed: flips(0x80) }
    };
    body.require(line.position() < size.line_count(line.axis) && flips.decided().any());
    Edit { line, flips, continues_step: start >= 0x80 }
}

fn write_edit<W: Word>(out: &mut Writer, edit: &Edit<W>, size: GridSize) {
    let Edit { line, flips, continues_step } = *edit;
    out.u8(line.index | u8::from(line.axis == Axis::Column) << 7);
    let continues = u8::from(continues_step) << 7;
    let is_one_run = |&(first, len): &(usize, usize)| {
        let is_all_or_none = |cells: W| !cells.any() || cells == W::span(first, len);
        len <= LONGEST_RUN && is_all_or_none(flips.filled) && is_all_or_none(flips.crossed)
    };
    if let Some((first, len)) = flips.decided().runs().next().filter(is_one_run) {
        let planes = u8::from(flips.filled.any()) << 6 | u8::from(flips.crossed.any()) << 7;
        out.bytes(&[continues | first as u8, planes | (len - 1) as u8]);
    } else {
        out.u8(continues | SCATTERED);
        write_pair(out, flips, size.line_len(line.axis));
    }
}
