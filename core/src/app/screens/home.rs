//! The first screen.

use super::{Command, Context, Goto, ScreenLogic, Start};
use crate::Capacity;
use crate::gfx::{Rect, Side};
use crate::play::Kind;
use crate::ui::{Button, Composer, Content, Header, Item, Menu, Pager, Screen, TextStyle, Widget, words};

pub(in crate::app) struct Home {
    can_continue: bool,
    pager: Pager,
}

impl Home {
    pub const fn new(can_continue: bool) -> Self {
        Self { can_continue, pager: Pager::FIRST }
    }
}

impl<C: Capacity> ScreenLogic<C> for Home {
    fn name(&self) -> Screen {
        Screen::Home
    }

    fn lay_out(&self, context: &Context<C>, page: &mut Composer<'_>) -> Option<Rect> {
        let (metrics, is_new) = (page.metrics, !context.settings().has_played);
        let items = [
            Item::new(Button::Continue).strong_if(true).only_if(self.can_continue),
            Item::new(Button::Tutorial).strong_if(true).only_if(is_new),
            Item::new(Button::Pictures).only_if(!context.pack().is_empty()),
            Item::new(Button::Random),
            Item::new(Button::Climb),
            Item::new(Button::Editor),
            Item::new(Button::Records),
            Item::new(Button::Settings),
            Item::new(Button::Tutorial).only_if(!is_new),
        ];
        let menu = Menu::new(&items);
        let (bar, mut body) = Header::split(&metrics);
        // Whatever four rows of buttons leave goes to a larger title.
        let spare = body.h - 4 * (metrics.button_h * 5 / 4).max(body.h / 6);
        if spare < 2 * metrics.body.line_height()
            || menu.grid(&metrics, body.edge(Side::Top, body.h - spare)).pages() > 1
        {
            let pages = menu.list(page, body, self.pager);
            Header { way_out: context.exit(), pages, start: false }.lay_out(page, bar, &words::TITLE);
            return None;
        }
        body.take(Side::Bottom, (body.h - spare - 4 * metrics.button_h) / 4);
        let mut top = bar.envelope(body.take(Side::Top, spare));
        menu.list(page, body.centered(40 * metrics.body.height(), body.h), self.pager);
        let caption = top.take(Side::Bottom, 3 * metrics.body.line_height() / 2);
        page.label(
            caption,
            TextStyle::Caption,
            metrics.body,
            &if is_new { words::WELCOME } else { words::MOTTO },
        );
        let font = metrics.font(320);
        let logo = (font.height() * 2).min(top.h - metrics.gap);
        let mut title =
            top.centered(logo + font.width(words::TITLE) + font.height() + 4 * metrics.gap, top.h);
        if let Some(exit) = context.exit() {
            page.icon(top.take(Side::Left, metrics.button_w.max(bar.h)).edge(Side::Top, bar.h), exit);
            title = Rect { x: title.x.max(top.x + 4 * metrics.gap), ..title }.intersection(top);
        }
        page.add(title.take(Side::Left, logo).centered(logo, logo), Content::Widget(Widget::Logo));
        page.label(title, TextStyle::Heading, font, &words::TITLE);
        None
    }

    fn press(&mut self, _context: &Context<C>, button: Button) -> Option<Command> {
        self.pager.turn(button);
        Some(Command::Go(match button {
            Button::Continue => Goto::Resume(None),
            Button::Pictures => Goto::Pictures(None),
            Button::Random => Goto::Random,
            Button::Editor => Goto::Editor,
            Button::Climb => Goto::Resume(Some(Kind::Climb)),
            Button::Records => Goto::Records,
            Button::Settings => Goto::Settings,
            Button::Tutorial => Goto::Start(Start::Tutorial),
            Button::Exit => return Some(Command::Exit),
            _ => return None,
        }))
    }
}
