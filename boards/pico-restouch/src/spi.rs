//! SPI1, which the display and the touch chip share.

use crate::chip;
use crate::pins::{LCD_CS, TOUCH_CS};

/// A value of SSPCR0. The clock is 62.5 MHz / (1 + bits 8 to 15).
#[derive(Clone, Copy)]
pub struct Format(u32);

const EIGHT_BITS: u32 = 7;
const SIXTEEN_BITS: u32 = 15;
/// In mode 0 the controller would leave a gap after every frame.
const MODE_3: u32 = 0b11 << 6;
pub const COMMANDS: Format = Format(MODE_3 | EIGHT_BITS);
pub const PIXELS: Format = Format(MODE_3 | SIXTEEN_BITS);
/// Mode 0 at 0.99 MHz: half of what the chip takes, which gives the panel longer to settle.
const TOUCH: Format = Format(62 << 8 | EIGHT_BITS);

/// Changes the format, with no chip selected.
fn set_format(format: Format) {
    let spi = chip::spi();
    spi.sspcr1().write(|w| w.sse().clear_bit());
    // SAFETY: the divisor is even, and every `Format` is valid.
    unsafe {
        spi.sspcpsr().write(|w| w.cpsdvsr().bits(2));
        spi.sspcr0().write(|w| w.bits(format.0));
    }
    spi.sspcr1().write(|w| w.sse().set_bit());
}

/// Waits for the bus, and gives it to the display.
pub fn select_display(format: Format) {
    flush();
    if chip::spi().sspcr0().read().bits() != format.0 {
        // The clock may move as the format changes. The display takes this as a pause in its command.
        LCD_CS.set_high();
        set_format(format);
    }
    LCD_CS.set_low();
}

/// Queues a frame, and does not wait for it to go out.
#[inline(always)]
pub fn write(frame: u16) {
    while chip::spi().sspsr().read().tnf().bit_is_clear() {}
    push(frame);
}

/// Queues a frame `count` times: in fours, since a look at the status costs as much as a write.
pub fn repeat(frame: u16, count: u32) {
    for _ in 0..count % 4 {
        write(frame);
    }
    for _ in 0..count / 4 {
        // The last frame is still on the wire when the FIFO runs empty, so this leaves no gap.
        while chip::spi().sspsr().read().tfe().bit_is_clear() {}
        push(frame);
        push(frame);
        push(frame);
        push(frame);
    }
}

#[inline(always)]
fn push(frame: u16) {
    // SAFETY: any data is valid.
    chip::spi().sspdr().write(|w| unsafe { w.bits(frame.into()) });
}

/// Waits until the last bit has gone out.
#[inline(always)]
pub fn flush() {
    while chip::spi().sspsr().read().bsy().bit_is_set() {}
}

/// Sends a byte, and returns the one that came in meanwhile. Only for use within [`with_touch`].
pub fn exchange(byte: u8) -> u8 {
    let spi = chip::spi();
    write(byte.into());
    while spi.sspsr().read().rne().bit_is_clear() {}
    spi.sspdr().read().bits() as u8
}

/// Waits for the bus, and lends it to the touch chip.
pub fn with_touch<T>(talk: impl FnOnce() -> T) -> T {
    let spi = chip::spi();
    flush();
    LCD_CS.set_high();
    // Nothing reads what comes in while pixels go out.
    while spi.sspsr().read().rne().bit_is_set() {
        spi.sspdr().read();
    }
    set_format(TOUCH);
    TOUCH_CS.set_low();
    let answer = talk();
    flush();
    TOUCH_CS.set_high();
    answer
}
