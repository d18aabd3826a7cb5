//! Asks before an unfinished game is thrown away.

use super::{Command, Context, Goto, ScreenLogic, Start};
use crate::Capacity;
use crate::gfx::{Rect, Side};
use crate::ui::{Button, Composer, Item, Menu, Screen, TextStyle, words};

pub(in crate::app) struct Confirm {
    start: Start,
    /// The game that would be lost.
    keep: Goto,
}

impl Confirm {
    pub fn new(start: Start, keep: Goto) -> Self {
        Self { start, keep }
    }

    /// The button that agrees has the name of the one that led here.
    fn question(&self) -> (&'static str, Button) {
        match self.start {
            Start::Again => (words::ASK_RESTART, Button::Restart),
            Start::ClimbAnew => (words::ASK_NEW_CLIMB, Button::Restart),
            _ if self.keep == Goto::Game => (words::ASK_GIVE_UP_THIS, Button::New),
            _ => (words::ASK_GIVE_UP_OTHER, Button::Start),
        }
    }
}

impl<C: Capacity> ScreenLogic<C> for Confirm {
    fn name(&self) -> Screen {
        Screen::Confirm
    }

    fn lay_out(&self, _context: &Context<C>, page: &mut Composer<'_>) -> Option<Rect> {
        let (metrics, (question, agree)) = (page.metrics, self.question());
        let mut area = metrics.safe.centered(30 * metrics.body.height(), 14 * metrics.body.height());
        let buttons = area.take(Side::Bottom, metrics.button_h.max(area.h / 4));
        Menu::new(&[Item::new(Button::Back).saying(words::KEEP_IT), Item::new(agree)]).row(page, buttons);
        page.label(area, TextStyle::Plain, metrics.font(130), &question);
        None
    }

    fn press(&mut self, _context: &Context<C>, button: Button) -> Option<Command> {
        match button {
            Button::Back => Some(Command::Go(self.keep)),
            _ => (button == self.question().1).then_some(Command::Go(Goto::Start(self.start))),
        }
    }
}
