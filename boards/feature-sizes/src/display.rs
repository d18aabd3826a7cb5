//! A display that does nothing.

use core::convert::Infallible;
use core::hint::black_box;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use nonogram_core::{Input, Panel};

pub const PANEL: Panel = Panel::new(Size::new(320, 240), 143, Input::Resistive);

pub struct Display;

impl OriginDimensions for Display {
    fn size(&self) -> Size {
        PANEL.size()
    }
}

impl DrawTarget for Display {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|pixel| _ = black_box(pixel));
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb565>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        colors.into_iter().for_each(|color| _ = black_box((area, color)));
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), Infallible> {
        black_box((area, color));
        Ok(())
    }
}
