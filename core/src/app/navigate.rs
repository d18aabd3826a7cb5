//! The way from one screen to the next. It is taken while the store is at hand, so that each
//! screen is given what it shows.

use super::command::{Goto, Start};
use super::context::Context;
use super::screens::{
    Calibrate, Confirm, Current, Drawings, Editor, Gallery, Generating, Home, Pause, Random, RecordsScreen,
    SettingsScreen, Solving, Won,
};
use super::wins;
use crate::Capacity;
use crate::generate::Recipe;
use crate::play::{Kind, Origin, climb_recipe, tutorial_puzzle};
use crate::puzzle::{GridSize, Puzzle};
use crate::save::{Saves, Summary};
use crate::sound::{Sound, SoundQueue};
use crate::ui::words;

pub(super) struct Navigator<'a, 's, C: Capacity> {
    pub screen: &'a mut Current<C>,
    pub context: &'a mut Context<C>,
    pub saves: &'a mut Saves<'s>,
    pub sounds: &'a mut SoundQueue,
}

impl<C: Capacity> Navigator<'_, '_, C> {
    pub fn go(&mut self, goto: Goto) {
        let mut next = Some(goto);
        while let Some(goto) = next {
            next = self.step(goto);
        }
    }

    /// Goes to the board of `puzzle`: the saved game, if it is of this puzzle.
    pub fn open(&mut self, puzzle: &Puzzle<C>, title: &str, has_several_solutions: bool) {
        self.resume_or_begin_opened(puzzle, title, has_several_solutions);
        self.go(Goto::Game);
    }

    fn resume_or_begin_opened(&mut self, puzzle: &Puzzle<C>, title: &str, has_several_solutions: bool) {
        let origin = Origin::Opened { has_several_solutions };
        self.context.session_mut().stop_looking();
        if !self.open_unfinished(Kind::Opened) || self.context.session().game().puzzle() != puzzle {
            self.context.begin(puzzle, origin);
            self.context.session_mut().only_look();
        }
        self.context.session_mut().rename(origin, title);
    }

    /// Shows a screen, or returns where to go instead.
    fn step(&mut self, goto: Goto) -> Option<Goto> {
        match goto {
            Goto::Home => {
                self.context.leave_game();
                let can_continue = self.last_kind().is_some();
                self.show(|| Current::Home(Home::new(can_continue)));
            }
            Goto::Out if !self.context.is_in_game() => return Some(Goto::Home),
            Goto::Game | Goto::Out => self.show_game(),
            Goto::Pause => self.show(|| Current::Pause(Pause::new())),
            Goto::Pictures(at) => self.show_gallery(at),
            Goto::Random => {
                let can_continue = self.summary(Kind::Random).is_some();
                self.show(|| Current::Random(Random::new(can_continue)));
            }
            Goto::Editor => {
                self.open_drawing(self.context.session().drawing().unwrap_or(0));
                return Some(Goto::Game);
            }
            Goto::Drawings(index) => {
                self.open_drawing(index);
                self.show(|| Current::Drawings(Drawings::new(index)));
            }
            Goto::Records => self.show_records(),
            Goto::Settings => self.show(|| Current::Settings(SettingsScreen::new())),
            Goto::Calibrate { is_from_settings } => {
                let then = if is_from_settings { Goto::Settings } else { Goto::Out };
                self.show(|| Current::Calibrate(Calibrate::new(then)));
            }
            Goto::Resume(kind) => return Some(self.resume(kind)),
            Goto::Ask(start) => return self.ask(start),
            Goto::Start(start) => return self.start(start),
        }
        None
    }

    #[inline(never)] // Inlined, the largest screen would put 2 KiB on the stack under the store's buffers.
    fn show(&mut self, screen: impl FnOnce() -> Current<C>) {
        *self.screen = screen();
    }

    fn show_game(&mut self) {
        self.context.enter_game();
        let session = self.context.session();
        let (origin, size) = (session.origin(), session.game().puzzle().size());
        if session.board().is_won() {
            self.sounds.push(Sound::Win);
            let won = Won::new(wins::record(session.game(), origin, self.saves), self.context.panel());
            self.show(|| Current::Won(won));
        } else if session.drawing().is_some() {
            self.show(|| Current::Editor(Editor::new(size)));
        } else {
            self.show(|| Current::Solving(Solving::new(origin == Origin::Tutorial)));
        }
    }

    fn show_gallery(&mut self, at: Option<u16>) {
        let pack = self.context.pack();
        let unfinished = match self.summary(Kind::Picture).map(|summary| summary.origin) {
            Some(Origin::Picture { id }) => pack.position(id).map(|index| index as u16),
            _ => None,
        };
        let suggested = unfinished.unwrap_or_else(|| wins::first_unsolved(pack, self.saves, 0));
        let mut gallery = Gallery::new(self.context, at.unwrap_or(suggested), suggested);
        wins::each_solved(pack, self.saves, &mut |index, time| gallery.add_solved(index, time));
        self.show(|| Current::Gallery(gallery));
    }

    fn show_records(&mut self) {
        let mut solved_pictures = 0;
        wins::each_solved(self.context.pack(), self.saves, &mut |_, _| solved_pictures += 1);
        let records = self.saves.records();
        self.show(|| Current::Records(RecordsScreen::new(records, solved_pictures)));
    }

    fn show_generating(&mut self, recipe: Recipe, level: Option<u8>) {
        self.show(|| Current::Generating(Generating::new(recipe, level)));
    }

    /// The open game stands in for the store's, so that play goes on when the store fails.
    fn is_open(&self, kind: Kind) -> bool {
        self.context.session().unfinished_kind() == Some(kind)
    }

    fn summary(&mut self, kind: Kind) -> Option<Summary> {
        let session = self.context.session();
        if self.is_open(kind) {
            Some(Summary { origin: session.origin(), is_under_way: session.game().is_under_way() })
        } else {
            self.saves.summary::<C>(kind)
        }
    }

    fn last_kind(&mut self) -> Option<Kind> {
        let open = self.context.session().unfinished_kind();
        open.filter(|kind| kind.is_game()).or_else(|| self.saves.last_kind::<C>())
    }

    /// Returns whether there is an unfinished game of this kind.
    fn open_unfinished(&mut self, kind: Kind) -> bool {
        if !self.is_open(kind) {
            let panel = self.context.panel();
            self.context.session_mut().load(panel, self.saves, kind);
        }
        self.is_open(kind)
    }

    fn resume(&mut self, kind: Option<Kind>) -> Goto {
        match kind.or_else(|| self.last_kind()) {
            Some(kind) if self.open_unfinished(kind) => Goto::Game,
            Some(Kind::Climb) => Goto::Start(Start::Climb),
            _ => Goto::Home,
        }
    }

    fn ask(&mut self, start: Start) -> Option<Goto> {
        let pack = self.context.pack();
        let kind = match start {
            Start::Unsolved(from) => {
                return Some(Goto::Ask(Start::Picture(wins::first_unsolved(pack, self.saves, from))));
            }
            Start::Picture(_) => Some(Kind::Picture),
            Start::Random(_) => Some(Kind::Random),
            Start::Climb | Start::ClimbAnew => Some(Kind::Climb),
            Start::Again | Start::Tutorial | Start::Drawn => None,
        };
        let unfinished = kind.and_then(|kind| self.summary(kind));
        if let (Start::Picture(index), Some(Summary { origin: Origin::Picture { id }, .. })) =
            (start, unfinished)
            && pack.position(id) == Some(index.into())
        {
            return Some(Goto::Resume(kind));
        }
        let (open, is_in_game) = (self.context.session(), self.context.is_in_game());
        let is_other_kind = !is_in_game || open.origin().kind() != kind;
        let keep = if is_other_kind && unfinished.is_some_and(|summary| summary.is_under_way) {
            Goto::Resume(kind)
        } else if start == Start::ClimbAnew || (is_in_game && open.game().is_under_way()) {
            Goto::Game
        } else {
            return Some(Goto::Start(start));
        };
        self.show(|| Current::Confirm(Confirm::new(start, keep)));
        None
    }

    fn start(&mut self, start: Start) -> Option<Goto> {
        match start {
            Start::Again => self.context.session_mut().change().change_game().restart(),
            Start::Unsolved(_) => return Some(Goto::Ask(start)),
            Start::Picture(index) => return Some(self.start_picture(index)),
            Start::Tutorial => self.context.begin(&tutorial_puzzle(), Origin::Tutorial),
            Start::Drawn => {
                let puzzle = self.context.session().game().puzzle().clone();
                self.resume_or_begin_opened(&puzzle, words::MY_PICTURE, false);
            }
            Start::Random(recipe) => {
                self.show_generating(recipe, None);
                return None;
            }
            Start::Climb | Start::ClimbAnew => {
                let level = self.climb_level(start == Start::ClimbAnew);
                self.show_generating(climb_recipe(level), Some(level));
                return None;
            }
        }
        Some(Goto::Game)
    }

    fn start_picture(&mut self, index: u16) -> Goto {
        let Some(picture) = self.context.pack().picture(index.into()) else { return Goto::Home };
        let Some(grid) = picture.grid() else {
            self.context.notice_mut().show(&words::PICTURE_TOO_LARGE);
            return Goto::Home;
        };
        self.context.begin(&Puzzle::from_picture(&grid), Origin::Picture { id: picture.id() });
        Goto::Game
    }

    /// Looking at a picture stores nothing.
    fn open_drawing(&mut self, index: u8) {
        if !self.is_open(Kind::Drawing(index)) {
            if !self.open_unfinished(Kind::Drawing(index)) {
                self.context.begin(&Puzzle::blank(GridSize::clamped::<C>(10, 10)), Origin::Drawing { index });
            }
            self.context.session_mut().only_look();
        }
    }

    fn climb_level(&mut self, is_anew: bool) -> u8 {
        let mut records = self.saves.records();
        if is_anew {
            records.climb = 0;
            self.saves.save_records(&records);
        }
        // The open game knows the level even when the store has failed.
        let session = self.context.session();
        match session.origin() {
            Origin::Climb { level, .. } if !is_anew => {
                records.climb.max(level.saturating_add(session.game().is_won().into()))
            }
            _ => records.climb,
        }
    }
}
