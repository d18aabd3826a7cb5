//! What a screen asks for, as a value. Screens change nothing outside themselves.

use crate::generate::Recipe;
use crate::gfx::Rect;
use crate::input::{Action, Calibration};
use crate::play::{Direction, Kind, Tool};
use crate::puzzle::GridSize;
use crate::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Go(Goto),
    /// Input for the board.
    Gesture(Action),
    /// A tool's button, at this place, went down on a pad.
    PressTool(Tool, Rect),
    ChooseTool(Tool),
    /// Moves the keys' focus from the board to the buttons beside it.
    FocusToolbar,
    /// Does something to the open game, and shows its board if that is hidden.
    Game(GameCommand),
    /// Makes the changes that the editor suggests.
    ApplyFix,
    /// Gives the open drawing another size.
    Resize(GridSize),
    /// Asks the frontend to export this drawing.
    Export(u8),
    Choose(Settings),
    NextTheme,
    NextControl,
    /// Keeps a calibration, and goes on.
    Calibrated(Calibration, Goto),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameCommand {
    Step(Direction),
    Hint,
    Zoom,
    Latch,
    Checkpoint,
    Return,
    /// Asks the editor for changes that make the drawing fair.
    Fix,
    /// Empties the drawing.
    Clear,
}

/// Where a screen sends the player. Screens know each other only through this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goto {
    Home,
    /// The open game: its board, or its win.
    Game,
    /// The open game if the player came from it, and otherwise home.
    Out,
    Pause,
    /// The gallery, at the page that holds this picture, or the next one to play.
    Pictures(Option<u16>),
    Random,
    Records,
    /// The editor, on the picture that is open or else the first.
    Editor,
    /// Opens one of the player's pictures, at the screen that picks them.
    Drawings(u8),
    Settings,
    Calibrate {
        is_from_settings: bool,
    },
    /// The unfinished game of this kind, or the one played last.
    Resume(Option<Kind>),
    /// Starts a game, after asking if that would lose an unfinished one.
    Ask(Start),
    Start(Start),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    /// The open puzzle, from the beginning.
    Again,
    Picture(u16),
    /// The first picture from this one on that is not solved.
    Unsolved(u16),
    Random(Recipe),
    /// A puzzle for the level that the climb has reached.
    Climb,
    /// The climb from 2x2.
    ClimbAnew,
    Tutorial,
    /// The picture that is in the editor.
    Drawn,
}
