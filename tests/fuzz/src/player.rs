//! A frontend with a hand on it.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use nonogram_core::generate::SeededRng;
use nonogram_core::pack::Pack;
use nonogram_core::{App, Button, Capacity, Event, Input, Key, Panel, PointerButton, Screen};

use crate::Shelf;

/// Far more than any hint on a small board takes.
const SLICES_OF_A_HANG: u32 = 1_000_000;
/// Work that may rightly take seconds is left unfinished after this many slices.
const SLICES_OF_LONG_WORK: u32 = 20;
const SMALL_BOARD_CELLS: usize = 100;
const MOST_MENU_PAGES: usize = 4;

/// Small panels, since drawing is most of a run's time.
pub fn panel(choice: u8) -> Panel {
    match choice % 4 {
        0 => Panel::new(Size::new(128, 64), 149, Input::Keys).monochrome(),
        1 => Panel::new(Size::new(320, 240), 143, Input::Resistive),
        2 => Panel::new(Size::new(240, 280), 218, Input::Touch).with_corner_radius(40),
        _ => Panel::new(Size::new(320, 200), 96, Input::Mouse),
    }
}

pub struct Player<C: Capacity> {
    pub app: Box<App<C>>,
    pub shelf: Shelf,
    glass: Glass,
    now_ms: u32,
}

impl<C: Capacity> Player<C> {
    pub fn new(panel: Panel, pack: Pack, shelf: Shelf) -> Self {
        let mut app = Box::new(App::new(panel, &mut SeededRng::new(1)));
        app.set_pack(pack);
        let mut player = Self { app, shelf, glass: Glass(panel.size()), now_ms: 0 };
        player.wait(0);
        player
    }

    pub fn screen(&self) -> Screen {
        self.app.view().screen()
    }

    pub fn draw(&mut self) {
        let Ok(_) = self.app.draw(&mut self.glass);
    }

    pub fn wait(&mut self, ms: u32) {
        self.now_ms += ms;
        let mut slices = 0;
        while self.app.work(self.now_ms, &mut self.shelf) == Some(0) {
            slices += 1;
            if slices == SLICES_OF_LONG_WORK && self.may_work_long() {
                return;
            }
            assert!(slices < SLICES_OF_A_HANG, "the work on {:?} never ends", self.screen());
        }
    }

    fn may_work_long(&self) -> bool {
        let view = self.app.view();
        view.screen() == Screen::Generating
            || view.board().is_some_and(|board| board.puzzle().size().cells().count() > SMALL_BOARD_CELLS)
    }

    pub fn send(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.app.handle(event, self.now_ms));
        self.wait(0);
    }

    pub fn press(&mut self, key: Key, times: usize) {
        (0..times).for_each(|_| self.send(&[Event::KeyDown(key), Event::KeyUp(key)]));
    }

    /// Taps `button` if it is on this page of the menu or a later one.
    pub fn tap(&mut self, button: Button) {
        for _ in 0..MOST_MENU_PAGES {
            if self.tap_shown(button) || self.screen() == Screen::Won || !self.tap_shown(Button::Next) {
                return;
            }
        }
    }

    fn tap_shown(&mut self, button: Button) -> bool {
        let found = self.app.view().buttons().find(|&(shown, _)| shown == button);
        let Some((_, area)) = found else { return false };
        self.send(&[Event::Down(area.center(), PointerButton::Primary), Event::Up]);
        true
    }
}

/// A display that only checks where it is drawn on.
struct Glass(Size);

impl OriginDimensions for Glass {
    fn size(&self) -> Size {
        self.0
    }
}

impl DrawTarget for Glass {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|Pixel(point, _)| assert!(self.bounding_box().contains(point)));
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb565>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        assert_eq!(self.bounding_box().intersection(area), *area, "a write off the panel");
        let pixels = (area.size.width * area.size.height) as usize;
        assert!(colors.into_iter().nth(pixels - 1).is_some(), "too few colours for the area");
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, _: Rgb565) -> Result<(), Infallible> {
        assert_eq!(self.bounding_box().intersection(area), *area, "a write off the panel");
        Ok(())
    }
}
