//! The ST7789, in landscape.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_hal::digital::{ErrorType, OutputPin};
use mipidsi::interface::{Interface, InterfaceKind};
use mipidsi::models::ST7789;
use mipidsi::options::{Orientation, Rotation};

use crate::pins::{LCD_DC, LCD_RESET};
use crate::touch::Touch;
use crate::{spi, time, watchdog};

pub const SIZE: Size = Size::new(320, 240);

/// CASET, RASET and RAMWR.
const SET_COLUMNS: u8 = 0x2A;
const SET_ROWS: u8 = 0x2B;
const WRITE_PIXELS: u8 = 0x2C;

/// Waveshare's values for this glass, where they differ from the controller's own.
const TUNING: &[(u8, &[u8])] = &[
    // LCMCTRL with XINV set. The glass needs inverting, and this does it in place of INVON.
    (0xC0, &[0x3C]),
    // VCOMS
    (0xBB, &[0x28]),
    // Positive and negative gamma
    (0xE0, &[0xD0, 0x01, 0x08, 0x0F, 0x11, 0x2A, 0x36, 0x55, 0x44, 0x3A, 0x0B, 0x06, 0x11, 0x20]),
    (0xE1, &[0xD0, 0x02, 0x07, 0x0A, 0x0B, 0x18, 0x34, 0x43, 0x4A, 0x2B, 0x1B, 0x1C, 0x22, 0x1F]),
];

/// What the game draws on. It does not clip, since the game sends no pixel off the panel.
pub struct Display {
    controller: mipidsi::Display<Wire, ST7789, ResetPin>,
    /// Polled before each address window, so that a long draw misses no part of a stroke.
    pub touch: Touch,
    /// The first and last rows of the controller's address window, if they are known.
    rows: Option<(u16, u16)>,
}

impl Display {
    pub fn new(touch: Touch) -> Self {
        let builder = mipidsi::Builder::new(ST7789, Wire)
            .reset_pin(ResetPin)
            .orientation(Orientation::new().rotate(Rotation::Deg90));
        let Ok(controller) = builder.init(&mut time::Delay) else { watchdog::restart() };
        for &(command, values) in TUNING {
            let Ok(()) = Wire.send_command(command, values);
        }
        Self { controller, touch, rows: None }
    }

    /// Makes the controller take the next pixels as those of `area`.
    fn open_window(&mut self, area: &Rectangle) -> Result<(), Infallible> {
        self.touch.poll();
        let (left, top) = (area.top_left.x as u16, area.top_left.y as u16);
        let (right, bottom) = (left + area.size.width as u16 - 1, top + area.size.height as u16 - 1);
        send_range(SET_COLUMNS, left, right)?;
        // The cells of a row, and the blocks of a band, share their rows.
        if self.rows.replace((top, bottom)) != Some((top, bottom)) {
            send_range(SET_ROWS, top, bottom)?;
        }
        Wire.send_command(WRITE_PIXELS, &[])
    }
}

fn send_range(command: u8, first: u16, last: u16) -> Result<(), Infallible> {
    Wire.send_command(command, &(u32::from(first) << 16 | u32::from(last)).to_be_bytes())
}

impl OriginDimensions for Display {
    fn size(&self) -> Size {
        SIZE
    }
}

impl DrawTarget for Display {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        self.rows = None;
        self.controller.draw_iter(pixels)
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Rgb565>,
    {
        if area.is_zero_sized() {
            return Ok(());
        }
        self.open_window(area)?;
        Wire.send_pixels(colors.into_iter().map(|color| [color.into_storage()]))
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), Infallible> {
        if area.is_zero_sized() {
            return Ok(());
        }
        self.open_window(area)?;
        Wire.send_repeated_pixel([color.into_storage()], area.size.width * area.size.height)
    }
}

/// Feeds the SPI FIFO directly, so that the next pixel is worked out while the last goes out.
struct Wire;

impl Interface for Wire {
    type Word = u16;
    type Error = Infallible;

    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, args: &[u8]) -> Result<(), Infallible> {
        spi::select_display(spi::COMMANDS);
        LCD_DC.set_low();
        spi::write(command.into());
        spi::flush();
        LCD_DC.set_high();
        for &byte in args {
            spi::write(byte.into());
        }
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u16; N]>,
    ) -> Result<(), Infallible> {
        spi::select_display(spi::PIXELS);
        pixels.into_iter().for_each(|pixel| spi::write(frame(pixel)));
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(&mut self, pixel: [u16; N], count: u32) -> Result<(), Infallible> {
        spi::select_display(spi::PIXELS);
        spi::repeat(frame(pixel), count);
        Ok(())
    }
}

#[inline(always)]
fn frame<const N: usize>(pixel: [u16; N]) -> u16 {
    const { assert!(N == 1, "pixels are RGB565") };
    pixel[0]
}

struct ResetPin;

impl ErrorType for ResetPin {
    type Error = Infallible;
}

impl OutputPin for ResetPin {
    fn set_low(&mut self) -> Result<(), Infallible> {
        LCD_RESET.set_low();
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        LCD_RESET.set_high();
        Ok(())
    }
}
