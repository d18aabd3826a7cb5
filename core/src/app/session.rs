//! The game that is open: its board, where it came from, and how the store stands to it.

use embedded_graphics::primitives::Rectangle;

use crate::Capacity;
use crate::board::{Board, Guide, HintSearch, Mode};
use crate::gfx::{Metrics, Panel};
use crate::play::{Direction, Entry, Game, Kind, Origin, Outcome, Stroke, Tool, lesson};
use crate::puzzle::Cell;
use crate::save::Saves;
use crate::text;
use crate::ui::GameLayout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stored {
    /// There is nothing to keep: it is won, or it was opened and not yet touched.
    Nothing,
    /// It has every move, and the clock as it then was.
    At {
        elapsed_ms: u32,
    },
    Behind,
    /// The last attempt failed, and is not repeated until something changes.
    Failed,
}

/// It is reused from game to game, since a microcontroller has no room for a second one on its stack.
pub(super) struct Session<C: Capacity> {
    board: Board<C>,
    entry: Entry,
    layout: GameLayout,
    stored: Stored,
    /// False until the first game.
    is_open: bool,
    /// The cells were too small for a finger when the puzzle was opened.
    suits_pad: bool,
    /// The editor has been asked for a fix, perhaps from its menu, and has not started on it.
    wants_fix: bool,
}

impl<C: Capacity> Session<C> {
    #[inline(always)] // As `App::new`.
    pub const fn closed(panel: Panel) -> Self {
        Self {
            board: Board::new(panel, Rectangle::zero()),
            entry: Entry::new(Origin::Tutorial),
            layout: GameLayout::NONE,
            stored: Stored::Nothing,
            is_open: false,
            suits_pad: false,
            wants_fix: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn board(&self) -> &Board<C> {
        &self.board
    }

    pub fn game(&self) -> &Game<C> {
        self.board.game()
    }

    pub fn origin(&self) -> Origin {
        self.entry.origin
    }

    pub fn title(&self) -> &str {
        &self.entry.title
    }

    pub fn layout(&self) -> GameLayout {
        self.layout
    }

    pub fn suits_pad(&self) -> bool {
        self.suits_pad
    }

    pub fn wants_fix(&self) -> bool {
        self.wants_fix
    }

    /// Which of the player's pictures this is, if it is one.
    pub fn drawing(&self) -> Option<u8> {
        match self.entry.origin {
            Origin::Drawing { index } => Some(index),
            _ => None,
        }
    }

    /// Its kind, if it could be continued.
    pub fn unfinished_kind(&self) -> Option<Kind> {
        self.entry.origin.kind().filter(|_| self.is_open && !self.board.is_won())
    }

    /// Whether it has changes that the store lacks.
    pub fn is_unsaved(&self) -> bool {
        self.stored == Stored::Behind
    }

    /// What the tutorial points out.
    pub fn lesson_guide(&self) -> Option<Guide<C::Word>> {
        let is_tutorial = self.is_open && self.entry.origin == Origin::Tutorial;
        is_tutorial.then(|| lesson(self.game()).marks).flatten().map(Guide::of_lesson)
    }

    /// The board, for what leaves the marks as they are.
    pub fn board_mut(&mut self) -> &mut Board<C> {
        &mut self.board
    }

    /// The board, for something that is about to change what is saved.
    pub fn change(&mut self) -> &mut Board<C> {
        (self.stored, self.wants_fix) = (Stored::Behind, false);
        &mut self.board
    }

    /// Starts on whatever has just been put in the board's game.
    pub fn open(&mut self, panel: Panel, entry: Entry) {
        self.entry = entry;
        let (mode, cursor) =
            (if self.drawing().is_some() { Mode::Draw } else { Mode::Solve }, self.entry.cursor);
        let board = self.change();
        board.open(mode, cursor);
        board.set_tool(Tool::Fill);
        board.gestures_mut().is_latching = false;
        self.is_open = true;
        self.lay_out(panel);
        self.suits_pad = Metrics::new(panel).is_touch() && self.layout.has_small_cells;
    }

    /// Opens the stored game of this kind, if there is one.
    pub fn load(&mut self, panel: Panel, saves: &mut Saves<'_>, kind: Kind) {
        if let Some(entry) = self.board.load(|game| saves.load_game_into(kind, game)) {
            self.open(panel, entry);
        }
    }

    /// Stores the game if the store's differs, by as little as its clock. `None` if there was no need.
    pub fn save(&mut self, saves: &mut Saves<'_>) -> Option<bool> {
        let now = Stored::At { elapsed_ms: self.game().time().ms };
        if self.unfinished_kind().is_none() {
            self.stored = Stored::Nothing;
        }
        if self.stored == Stored::Nothing || self.stored == now {
            return None;
        }
        self.entry.cursor = self.board.cursor();
        let is_saved = saves.save_game(&self.entry, self.board.game());
        self.stored = if is_saved { now } else { Stored::Failed };
        Some(is_saved)
    }

    /// Until its first move, this game is not stored, and so replaces none.
    pub fn only_look(&mut self) {
        self.stored = Stored::Nothing;
    }

    /// Closes a game that was only looked at, so that it does not hide the stored one of its kind.
    pub fn stop_looking(&mut self) {
        self.is_open &= self.stored != Stored::Nothing;
    }

    pub fn rename(&mut self, origin: Origin, title: &str) {
        self.entry.origin = origin;
        text::abridge(&mut self.entry.title, &title);
    }

    pub fn lay_out(&mut self, panel: Panel) {
        if self.is_open {
            self.layout = GameLayout::new(&Metrics::new(panel), self.board.extent());
            self.board.move_to(panel, self.layout.area.into());
        }
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        match self.drawing() {
            None => self.game().can_go(direction),
            Some(_) => self.game().sheet().can_go(direction),
        }
    }

    pub fn go(&mut self, direction: Direction) -> Option<Outcome> {
        match self.drawing() {
            None => self.change().go(direction),
            Some(_) => self.change().go_in_drawing(direction),
        }
    }

    pub fn commit(&mut self, stroke: Stroke) -> Option<Outcome> {
        match self.drawing() {
            None => self.change().commit(stroke),
            Some(_) => self.change().change_drawing(|drawing| drawing.commit(stroke)),
        }
    }

    pub fn ask_hint(&mut self) -> Option<Outcome> {
        self.board.ask_hint().inspect(|_| self.stored = Stored::Behind)
    }

    pub fn find_hint(&mut self, search: &mut HintSearch<C>) {
        // Having seen a hint is saved, so that leaving and coming back does not hide it from the records.
        if !self.board.find_hint(search) {
            self.stored = Stored::Behind;
        }
    }

    pub fn request_fix(&mut self) {
        self.wants_fix = true;
    }

    pub fn take_fix_request(&mut self) -> bool {
        core::mem::take(&mut self.wants_fix)
    }

    /// Moves the cursor there, unless it is painting.
    pub fn bring_into_sight(&mut self, cell: Cell) {
        if self.board.gestures().stroke().is_none() {
            self.board.set_cursor(cell);
        }
    }
}
