//! The solved picture, revealed row by row, and the time.

use super::commands;
use super::context::Context;
use super::logic::{Goto, ScreenLogic};
use super::menu::Menu;
use super::records::hint_mark;
use crate::Capacity;
use crate::draw::Tone;
use crate::geometry::{Rect, Side};
use crate::layout::{BoardLayout, Metrics};
use crate::play::{Origin, Time};
use crate::puzzle::GridSize;
use crate::save::Saves;
use crate::sound::Sound;
use crate::text::Arg;
use crate::view::{Button, Content, Page, Screen};

const REVEAL_MS: u32 = 600;
const FRAME_MS: u32 = 30;

pub(super) struct Won {
    shown_ms: u32,
    record: Option<Record>,
}

#[derive(Clone, Copy)]
enum Record {
    /// The best time before this win.
    Time(Option<Time>),
    /// The levels climbed now, and the most ever.
    Climb(u8, u8),
}

impl Won {
    /// Stores the records of the open game's win, and only then forgets the game.
    pub fn record<C: Capacity>(context: &mut Context<C>, saves: &mut Saves<'_>) -> Self {
        context.sounds.play(Sound::Win);
        let (game, origin) = (context.session.game(), context.session.entry.origin);
        let record = store_record(origin, game.puzzle().size(), game.time(), saves);
        // A game that was won as it was opened never replaced the stored one.
        if let Some(kind) = origin.kind().filter(|_| !game.marks().is_all_open()) {
            saves.forget_game::<C>(kind);
        }
        Self { shown_ms: if context.metrics.panel.is_slow { REVEAL_MS } else { 0 }, record }
    }
}

fn store_record(origin: Origin, size: GridSize, time: Time, saves: &mut Saves<'_>) -> Option<Record> {
    let (grade, level) = match origin {
        Origin::Picture { id } => return Some(Record::Time(saves.record_picture(id, time))),
        Origin::Random { grade, .. } => (grade, None),
        Origin::Climb { level, grade } => (grade, Some(level.saturating_add(1))),
        Origin::Opened { .. } | Origin::Tutorial | Origin::Drawing { .. } => return None,
    };
    let mut records = saves.records();
    let mut record = records
        .square(size, grade)
        .map(|best| Record::Time(if time.beats(*best) { best.replace(time) } else { *best }));
    if let Some(level) = level {
        (records.climb, records.highest_climb) = (level, records.highest_climb.max(level));
        record = Some(Record::Climb(level, records.highest_climb));
    }
    record.inspect(|_| _ = saves.save_records(&records))
}

/// The place of the picture, and of the words and buttons: beside it or below it.
fn split(metrics: &Metrics, size: GridSize) -> (Rect, Rect) {
    let mut area = metrics.safe;
    let unit = metrics.body.height();
    let words = if area.w > area.h {
        let width = (area.w * 2 / 5).max(2 * metrics.button_w).max(12 * unit);
        area.take(Side::Right, width).centered(24 * unit, 20 * unit)
    } else {
        area.take(Side::Bottom, metrics.button_h + 7 * unit).centered(24 * unit, area.h + 20 * unit)
    };
    let margin = area.w.min(area.h) / 16;
    (area.inset(margin, margin).fit(size.width() as i32, size.height() as i32), words)
}

impl<C: Capacity> ScreenLogic<C> for Won {
    fn screen(&self) -> Screen {
        Screen::Won
    }

    fn build(&self, context: &Context<C>, page: &mut Page) -> Option<BoardLayout> {
        let (metrics, session) = (page.metrics, &context.session);
        let (size, time) = (session.game().puzzle().size(), session.game().time());
        let (picture, mut words) = split(&metrics, size);
        let frame_ms = self.shown_ms - self.shown_ms % FRAME_MS;
        page.add(picture, Content::Picture((size.height() as u32 * frame_ms / REVEAL_MS) as u8));
        let buttons = words.take(Side::Bottom, metrics.button_h.max(words.h / 5));
        let mut menu = Menu::new();
        menu.add_strong(Button::Next, true);
        menu.add(Button::Back);
        menu.row(page, buttons);

        let title = match session.entry.origin {
            Origin::Picture { id } => context
                .pack
                .position(id)
                .and_then(|index| context.pack.picture(index))
                .map_or("", |picture| picture.title()),
            _ => &session.entry.title,
        };
        let title = [Arg::Text(if title.is_empty() { "Solved!" } else { title })];
        page.label(words.take(Side::Top, words.h * 2 / 5), Tone::Heading, metrics.font(240), "{}", &title);
        let plaque = words.take(Side::Bottom, if self.record.is_some() { words.h / 2 } else { 0 });
        let template = if time.is_hinted { "{} with hints" } else { "{}" };
        page.label(words, Tone::Plain, metrics.font(150), template, &[Arg::Time(time.ms)]);
        let plaque = plaque.centered(plaque.w, 2 * metrics.body.line_height());
        let mut gold =
            |template, args: &[Arg<'_>]| page.label(plaque, Tone::Record, metrics.body, template, args);
        match self.record? {
            Record::Time(Some(best)) if !time.beats(Some(best)) => {
                gold("Best {}{}", &[Arg::Time(best.ms), hint_mark(best)])
            }
            Record::Time(_) => gold("Best time!", &[]),
            Record::Climb(level, highest) if level == highest => {
                gold("Highest: {}", &[Arg::Number(level.into())])
            }
            Record::Climb(level, highest) => {
                gold("{} of best {}", &[Arg::Number(level.into()), Arg::Number(highest.into())])
            }
        }
        None
    }

    fn press(&mut self, context: &mut Context<C>, button: Button) -> Option<Goto> {
        match button {
            Button::Next => Some(Goto::Ask(commands::successor(context))),
            Button::Back => Some(Goto::Home),
            _ => None,
        }
    }

    fn pass_time(&mut self, _context: &mut Context<C>, ms: u32) {
        self.shown_ms = self.shown_ms.saturating_add(ms).min(REVEAL_MS);
    }

    fn next_turn_ms(&self, _context: &Context<C>) -> Option<u32> {
        (self.shown_ms < REVEAL_MS).then_some(FRAME_MS - self.shown_ms % FRAME_MS)
    }
}
