//! A `Board` beside widgets of the host's own: a column of buttons and a line of text, drawn with
//! embedded-graphics. It links none of the game's menus, saves or editor.
//!
//! ```sh
//! cargo run --release --example board --features sdl
//! ```

use std::convert::Infallible;
use std::time::Instant;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Alignment, Text};
use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::{OutputSettingsBuilder, SimulatorDisplay, SimulatorEvent, Window};
use nonogram_core::generate::{Recipe, SeededRng, generate};
use nonogram_core::play::Tool;
use nonogram_core::puzzle::{GridSize, Puzzle};
use nonogram_core::{Board, Colors, Event, HintSearch, Input, Panel, PointerButton, Role, Small, Theme};

const PANEL: Panel = Panel::new(Size::new(400, 280), 143, Input::Touch);
const BOARD: Rectangle = Rectangle::new(Point::new(88, 4), Size::new(308, 248));
const STATUS: Rectangle = Rectangle::new(Point::new(0, 256), Size::new(400, 24));
const BUTTONS: [&str; 6] = ["Fill", "Cross", "Undo", "Zoom", "Hint", "New"];

const MOSS: Colors = Colors::of(Theme::Night)
    .with(Role::Filled, Rgb888::new(110, 190, 120))
    .with(Role::Picture, Rgb888::new(110, 190, 120))
    .with(Role::Highlight, Rgb888::new(44, 84, 56))
    .with(Role::Accent, Rgb888::new(160, 220, 140));

type Display = SimulatorDisplay<Rgb888>;

fn main() -> Result<(), Infallible> {
    let mut display = Display::with_default_color(PANEL.size(), MOSS.get(Role::Ground));
    let mut window = Window::new("A host's own screen", &OutputSettingsBuilder::new().scale(2).build());
    let (start, mut rng) = (Instant::now(), SeededRng::new(1));
    let now_ms = || start.elapsed().as_millis() as u32;

    let (mut board, mut search) = (Board::<Small>::new(PANEL, BOARD), HintSearch::new());
    board.set_colors(MOSS);
    board.start(&new_puzzle(&mut rng));
    loop {
        board.work(now_ms());
        board.find_hint(&mut search);
        board.draw(&mut display)?;
        draw_widgets(&board, &mut display)?;
        window.update(&display);

        for input in window.events() {
            let event = match input {
                SimulatorEvent::Quit => return Ok(()),
                SimulatorEvent::MouseButtonDown { point, .. } => Event::Down(point, PointerButton::Primary),
                SimulatorEvent::MouseMove { point } => Event::Move(point),
                SimulatorEvent::MouseButtonUp { .. } => Event::Up,
                _ => continue,
            };
            // The board ignores a press outside its area, so it may be handed every event.
            let mut outcome = board.handle(event, now_ms());
            match pressed_button(event) {
                Some("Fill") => board.set_tool(Tool::Fill),
                Some("Cross") => board.set_tool(Tool::Cross),
                Some("Undo") => outcome = board.undo(),
                Some("Zoom") => board.zoom(),
                Some("Hint") => outcome = board.ask_hint(),
                Some("New") => board.start(&new_puzzle(&mut rng)),
                _ => {}
            }
            if let Some(outcome) = outcome {
                println!("{outcome:?}");
            }
        }
    }
}

fn new_puzzle(rng: &mut SeededRng) -> Puzzle<Small> {
    let size = GridSize::new::<Small>(10, 10).expect("Small holds a 10x10");
    generate(Recipe::new(size), rng).0
}

fn buttons() -> impl Iterator<Item = (&'static str, Rectangle)> {
    BUTTONS
        .into_iter()
        .zip(0..)
        .map(|(name, row)| (name, Rectangle::new(Point::new(6, 6 + 41 * row), Size::new(76, 36))))
}

fn pressed_button(event: Event) -> Option<&'static str> {
    let Event::Down(point, _) = event else { return None };
    buttons().find(|(_, place)| place.contains(point)).map(|(name, _)| name)
}

fn draw_widgets(board: &Board<Small>, display: &mut Display) -> Result<(), Infallible> {
    let chosen = if board.tool() == Tool::Fill { "Fill" } else { "Cross" };
    for (name, place) in buttons() {
        let roles = if name == chosen { (Role::Accent, Role::OnAccent) } else { (Role::Button, Role::Text) };
        draw_label(name, place, roles, display)?;
    }
    let status = match board.hint() {
        Some(hint) => hint.to_string(),
        None if board.game().is_won() => "Solved!".into(),
        None => "Fill the runs that the numbers give.".into(),
    };
    draw_label(&status, STATUS, (Role::Band, Role::Text), display)
}

fn draw_label(
    text: &str,
    place: Rectangle,
    (ground, letters): (Role, Role),
    display: &mut Display,
) -> Result<(), Infallible> {
    display.fill_solid(&place, MOSS.get(ground))?;
    let style = MonoTextStyle::new(&FONT_6X10, MOSS.get(letters));
    Text::with_alignment(text, place.center() + Point::new(0, 3), style, Alignment::Center)
        .draw(display)
        .map(drop)
}
