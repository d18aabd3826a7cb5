//! The whole game. It is only linked: the Pico's emulator measures its RAM.

use core::hint::black_box;

use nonogram_core::generate::SeededRng;
use nonogram_core::{App, Event, Small};

use crate::display::{Display, PANEL};

pub fn run() {
    static mut APP: App<Small> = App::unseeded(PANEL);
    let app = &raw mut APP;
    // SAFETY: this runs once, and nothing else can name the static.
    let app = unsafe { &mut *app };

    #[cfg(feature = "flash")]
    let mut store = nonogram_core::save::FlashStore::new(crate::flash::Flash, black_box(0..0));
    #[cfg(not(feature = "flash"))]
    let mut store = nonogram_core::save::NoStore;

    app.seed(&mut SeededRng::new(black_box(0)));
    loop {
        app.handle(black_box(Event::Up), black_box(0));
        black_box(app.work(black_box(0), &mut store));
        let Ok(_) = app.draw(&mut Display);
        black_box(app.next_sound().map(|sound| sound.tones()));
    }
}
