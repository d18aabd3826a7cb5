//! The XPT2046: samples at a steady rate, kept until the game can take them.

use embedded_graphics::prelude::Point;
use heapless::Deque;
use nonogram_core::Event;

use crate::pins::TOUCH_IRQ;
use crate::time::{self, Clock};
use crate::{display, spi};

const PERIOD_MS: u32 = 10;
/// Enough for the drawing of a whole screen.
const QUEUED_SAMPLES: usize = 8;
/// The least pressure that counts as a touch.
const TOUCHED: u8 = 25;
/// This many light samples in a row are a lift. Fewer may be a drop-out.
const LIFT_SAMPLES: u8 = 3;

// Control bytes for 12-bit differential readings. The chip's Y runs along the display's width.
const READ_Y: u8 = 0x90;
const READ_X: u8 = 0xD0;
const READ_Z1: u8 = 0xB0;
const READ_Z2: u8 = 0xC0;
/// Keeps the panel driven after the reading, and the pen interrupt off.
const STAY_ON: u8 = 0x01;

/// Typical readings at the display's edges. Calibration corrects the rest.
const LEFT_RIGHT: (i32, i32) = (3880, 340);
const TOP_BOTTOM: (i32, i32) = (262, 3850);

#[derive(Clone, Copy, Default)]
pub struct Sample {
    x: i16,
    y: i16,
    pressure: u8,
    pub ms: u32,
}

impl Sample {
    pub fn is_firm(self) -> bool {
        self.pressure >= TOUCHED
    }

    pub fn event(self) -> Event {
        Event::Touch(Point::new(self.x.into(), self.y.into()), self.pressure)
    }
}

pub struct Touch {
    clock: Clock,
    polled_ms: u32,
    queue: Deque<Sample, QUEUED_SAMPLES>,
    /// How many samples in a row were light, counting to `LIFT_SAMPLES`.
    light_samples: u8,
    is_ignored: bool,
}

impl Touch {
    /// A finger that is already down is ignored until it lifts.
    pub fn new() -> Self {
        // A restart in the middle of a sample would have left the pen interrupt off.
        measure();
        Self { clock: Clock::new(), polled_ms: 0, queue: Deque::new(), light_samples: 0, is_ignored: true }
    }

    /// The time by the clock that stamps the samples.
    pub fn now_ms(&mut self) -> u32 {
        self.clock.now_ms()
    }

    /// Whether a finger rests on the screen. It tries a few times, as contact may come and go.
    pub fn is_held(&self) -> bool {
        (0..LIFT_SAMPLES).any(|_| {
            time::wait_us(1000);
            TOUCH_IRQ.is_low() && measure().is_firm()
        })
    }

    /// Takes a sample if one is due. While nothing touches the screen, none is queued.
    pub fn poll(&mut self) {
        let ms = self.clock.now_ms();
        if ms.wrapping_sub(self.polled_ms) < PERIOD_MS {
            return;
        }
        self.polled_ms = ms;
        let sample = Sample { ms, ..if TOUCH_IRQ.is_low() { measure() } else { Sample::default() } };
        self.light_samples = if sample.is_firm() { 0 } else { LIFT_SAMPLES.min(self.light_samples + 1) };
        if self.light_samples == LIFT_SAMPLES {
            self.is_ignored = false;
        } else if !self.is_ignored {
            // The newest must get through, since it may be the lift.
            if self.queue.is_full() {
                self.queue.pop_back();
            }
            _ = self.queue.push_back(sample);
        }
    }

    pub fn next_sample(&mut self) -> Option<Sample> {
        self.queue.pop_front()
    }

    /// Drops the rest of the touch that is going on.
    pub fn ignore_until_lifted(&mut self) {
        self.queue.clear();
        self.is_ignored = true;
    }
}

fn measure() -> Sample {
    // The pressure comes last, so that a lift during the reading shows in it.
    let (y, x, z1, z2) = spi::with_touch(|| {
        (read_settled(READ_Y), read_settled(READ_X), read(READ_Z1 | STAY_ON), read(READ_Z2))
    });
    Sample {
        x: to_pixels(y, LEFT_RIGHT, display::SIZE.width),
        y: to_pixels(x, TOP_BOTTOM, display::SIZE.height),
        pressure: pressure(x, z1, z2),
        ms: 0,
    }
}

/// The first reading of an axis only charges the panel.
fn read_settled(control: u8) -> u32 {
    read(control | STAY_ON);
    read(control | STAY_ON)
}

/// The answer is one busy bit, 12 bits of data and 3 zeros.
fn read(control: u8) -> u32 {
    spi::exchange(control);
    u32::from(u16::from_be_bytes([spi::exchange(0), spi::exchange(0)])) >> 3 & 0xFFF
}

#[inline(always)]
fn to_pixels(reading: u32, (first, last): (i32, i32), pixels: u32) -> i16 {
    let scale = ((pixels as i32) << 16) / (last - first);
    (((reading as i32 - first) * scale) >> 16) as i16
}

/// The contact's resistance is `r = x / 4096 * (z2 / z1 - 1)` times that of the X plate, wherever
/// it is. This is `255 * 4 / (4 + r)`: 204 for a firm touch, at which the two are about equal.
fn pressure(x: u32, z1: u32, z2: u32) -> u8 {
    // With no contact, Z1 is noise around zero.
    const LEAST_Z1: u32 = 16;
    if z1 < LEAST_Z1 {
        return 0;
    }
    (255 * 4 * z1 / (4 * z1 + x * z2.saturating_sub(z1) / 4096)) as u8
}
