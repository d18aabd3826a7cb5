//! Sends tiles to a display, a block at a time, and only where they changed.

use embedded_graphics::prelude::DrawTarget;
use embedded_graphics::primitives::Rectangle;

use super::palette::Palette;
use super::{Canvas, Colors, Panel, PanelColor, Rect, Role, Shade, Side};

/// The widest block. A squarer one crosses fewer glyphs, and a wider one needs fewer windows.
const BLOCK_WIDTH: i32 = 32;

/// Something that can fill a tile.
pub(crate) trait Paint {
    /// Paints the whole of `tile`, over [`Role::Ground`]. The canvas keeps only its own block.
    fn paint(&self, canvas: &mut Canvas, tile: Rect);
}

/// After the display's first error it sends nothing more.
pub(crate) struct Painter<'a, D: DrawTarget> {
    target: &'a mut D,
    bounds: Rect,
    changed: Rect,
    result: Result<(), D::Error>,
    palette: Palette<'a, D::Color>,
    /// The block as it should be, and as it is.
    canvases: &'a mut [Canvas; 2],
}

const _: () = assert!(2 * Canvas::PIXELS * size_of::<Shade>() <= 1024, "the scratch is at most 1 KiB");

impl<'a, D: DrawTarget<Color: PanelColor>> Painter<'a, D> {
    /// Nothing is drawn outside `bounds`. The canvases are borrowed, as moving them would double their stack.
    pub fn new(
        target: &'a mut D,
        panel: Panel,
        bounds: Rect,
        colors: &'a Colors,
        canvases: &'a mut [Canvas; 2],
    ) -> Self {
        let colors = if D::Color::IS_MONOCHROME || panel.is_monochrome { &Colors::MONO } else { colors };
        for canvas in &mut *canvases {
            canvas.set_smooth(!colors.is_mono());
        }
        Self { target, bounds, palette: Palette::new(colors), canvases, changed: Rect::EMPTY, result: Ok(()) }
    }

    /// The rectangle around every pixel sent, if any was.
    pub fn finish(self) -> Result<Option<Rectangle>, D::Error> {
        self.result.map(|()| (!self.changed.is_empty()).then(|| self.changed.into()))
    }

    pub fn is_mono(&self) -> bool {
        self.canvases[0].is_mono()
    }

    pub fn clear(&mut self, area: Rect) {
        self.send_solid(area.intersection(self.bounds), Shade::solid(Role::Ground));
    }

    /// Clears what the `old` tiles covered and the `new` ones will not. With no `old` ones to go by,
    /// anything may be on the screen.
    pub fn clear_vacated<Tiles: Iterator<Item = Rect> + Clone>(&mut self, old: Option<Tiles>, new: Tiles) {
        let Some(old) = old else { return self.clear_between(self.bounds, &new) };
        for vacated in old.filter(|&old| new.clone().all(|new| new != old)) {
            self.clear_between(vacated, &new);
        }
    }

    /// Clears the part of `area` that no tile covers, in bands between the tiles' top and bottom edges.
    fn clear_between(&mut self, area: Rect, tiles: &(impl Iterator<Item = Rect> + Clone)) {
        let mut rest = area;
        while rest.h > 0 {
            let mut band = rest;
            for tile in tiles.clone() {
                if tile.overlaps(band) {
                    band.h = band.h.min(if tile.y > band.y { tile.y } else { tile.bottom() } - band.y);
                }
            }
            band = rest.take(Side::Top, band.h);
            while band.w > 0 {
                let (mut gap, mut step) = (band, band.w);
                for tile in tiles.clone() {
                    if tile.overlaps(gap) {
                        (gap.w, step) = ((tile.x - band.x).max(0), tile.right() - band.x);
                    }
                }
                self.clear(gap);
                band.take(Side::Left, step);
            }
        }
    }

    /// Draws `new`, unless `old` is the same.
    pub fn update<T: Paint + PartialEq>(&mut self, tile: Rect, new: &T, old: Option<&T>) {
        if old != Some(new) {
            self.tile(tile, new, old.map(|old| old as &dyn Paint));
        }
    }

    /// Draws `new`. Given `old`, which is on the screen there, it sends only what differs.
    pub fn tile(&mut self, tile: Rect, new: &dyn Paint, old: Option<&dyn Paint>) {
        self.tiles(tile, new, old, 0);
    }

    /// Draws one tile, and then sends the same pixels to its `twins`: bit 0 is the place just to its right.
    pub fn tiles(&mut self, tile: Rect, new: &dyn Paint, old: Option<&dyn Paint>, twins: u32) {
        let mut rest = tile.intersection(self.bounds);
        while !rest.is_empty() {
            let mut band = rest.take(Side::Top, Canvas::PIXELS as i32 / rest.w.min(BLOCK_WIDTH));
            while band.w > 0 {
                let block = band.take(Side::Left, BLOCK_WIDTH);
                let [canvas, before] = &mut *self.canvases;
                canvas.begin(block, Role::Ground);
                new.paint(canvas, tile);
                if let Some(old) = old {
                    before.begin(block, Role::Ground);
                    old.paint(before, tile);
                    canvas.keep_difference(before);
                }
                self.send();
                let mut twins = twins;
                while twins != 0 {
                    self.canvases[0].move_right(tile.w);
                    if twins & 1 != 0 {
                        self.send();
                    }
                    twins >>= 1;
                }
            }
        }
    }

    fn send_solid(&mut self, area: Rect, shade: Shade) {
        if self.result.is_ok() && !area.is_empty() {
            self.changed = self.changed.envelope(area);
            self.result = self.target.fill_solid(&area.into(), self.palette.color(shade));
        }
    }

    /// Sends the first canvas through one address window.
    fn send(&mut self) {
        let block = self.canvases[0].block();
        if let Some(shade) = self.canvases[0].plain_shade() {
            self.send_solid(block, shade);
        } else if let shades @ &[first, ..] = self.canvases[0].shades()
            && self.result.is_ok()
        {
            self.changed = self.changed.envelope(block);
            let palette = &mut self.palette;
            let (mut last, mut color) = (first.bits(), palette.color(first));
            let colors = shades.iter().map(move |&shade| {
                if shade.bits() != last {
                    (last, color) = (shade.bits(), palette.color(shade));
                }
                color
            });
            self.result = self.target.fill_contiguous(&block.into(), colors);
        }
    }
}
