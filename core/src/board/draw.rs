//! The ways to draw a board: what has changed, or all of it.

use core::marker::PhantomData;

use embedded_graphics::Drawable;
use embedded_graphics::prelude::DrawTarget;
use embedded_graphics::primitives::Rectangle;

use super::scene::Scene;
use super::view::Look;
use super::{Board, BoardView, Flagged, Overlay};
use crate::Capacity;
use crate::gfx::{Canvas, Painter, PanelColor};

/// All of a [`Board`], as an embedded-graphics [`Drawable`]; see [`Board::whole`].
#[derive(Clone, Copy, Debug)]
pub struct WholeBoard<'a, C: Capacity, Color> {
    board: &'a Board<C>,
    color: PhantomData<Color>,
}

impl<C: Capacity, Color: PanelColor> Drawable for WholeBoard<'_, C, Color> {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        self.board.send(None, target).map(drop)
    }
}

impl<C: Capacity> Board<C> {
    /// Sends what has changed since the last draw, and returns the rectangle around it, if any.
    /// No pixel is sent twice, and none is outside the board's area.
    ///
    /// # Errors
    /// The target's own. The next draw then covers the whole area.
    pub fn draw<D: DrawTarget<Color: PanelColor>>(
        &mut self,
        target: &mut D,
    ) -> Result<Option<Rectangle>, D::Error> {
        let changed = self.send(self.drawn.as_ref(), target);
        match changed {
            Ok(_) => self.note_painted(&Overlay::NONE),
            Err(_) => self.forget_drawn(),
        }
        changed
    }

    /// Every pixel of the board's area, for a host that paints each frame afresh or takes a
    /// screenshot. It does not count as a [`Self::draw`].
    ///
    /// ```
    /// # use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};
    /// # use nonogram_core::{Board, Input, Panel, Small};
    /// # let size = Size::new(128, 64);
    /// # let mut display = embedded_graphics_simulator::SimulatorDisplay::<BinaryColor>::new(size);
    /// # let board = Board::<Small>::new(Panel::new(size, 149, Input::Keys), Rectangle::new(Point::zero(), size));
    /// board.whole().draw(&mut display)?;
    /// # Ok::<(), core::convert::Infallible>(())
    /// ```
    pub fn whole<Color: PanelColor>(&self) -> WholeBoard<'_, C, Color> {
        WholeBoard { board: self, color: PhantomData }
    }

    /// As [`Self::draw`], but only the board's own tiles: the page around them clears the rest.
    pub(crate) fn paint<D: DrawTarget<Color: PanelColor>>(
        &self,
        overlay: &Overlay<'_, C>,
        painter: &mut Painter<D>,
    ) {
        self.render(&self.look(overlay), overlay.flagged, self.drawn.as_ref(), painter);
    }

    /// The display now shows the board as it is.
    #[inline(never)] // Inlined, the copy's 750 bytes would be on the stack while painting.
    pub(crate) fn note_painted(&mut self, overlay: &Overlay<'_, C>) {
        self.drawn = Some(self.view_under(overlay));
    }

    /// Whether the filled cells are those that were last drawn.
    pub(crate) fn has_drawn_picture(&self) -> bool {
        self.drawn.as_ref().is_some_and(|drawn| drawn.marks.filled() == self.game.marks().filled())
    }

    pub(crate) fn forget_drawn(&mut self) {
        self.drawn = None;
    }

    #[inline(never)] // Inlined into a host's loop, it would keep 2 KiB of the stack for good.
    fn send<D: DrawTarget<Color: PanelColor>>(
        &self,
        old: Option<&BoardView<C>>,
        target: &mut D,
    ) -> Result<Option<Rectangle>, D::Error> {
        let look = self.look(&Overlay::NONE);
        let mut canvases = [Canvas::EMPTY; 2];
        let mut painter = Painter::new(target, self.panel, self.bounds(), &self.colors, &mut canvases);
        let tiles = |look: &Look<_>| look.layout.map(|layout| layout.tiles()).unwrap_or_default();
        let (old_tiles, new_tiles) = (old.map(|old| tiles(&old.look)), tiles(&look));
        painter
            .clear_vacated(old_tiles.as_ref().map(|tiles| tiles.iter().copied()), new_tiles.iter().copied());
        self.render(&look, None, old, &mut painter);
        painter.finish()
    }

    fn render<D: DrawTarget<Color: PanelColor>>(
        &self,
        look: &Look<C::Word>,
        flagged: Option<&Flagged<C>>,
        old: Option<&BoardView<C>>,
        painter: &mut Painter<D>,
    ) {
        if let Some(layout) = &look.layout {
            let scene =
                Scene { puzzle: self.game.puzzle(), marks: &self.game.shown_marks(), flagged, look, layout };
            scene.render(old.and_then(Scene::of).as_ref(), painter);
        }
    }
}
