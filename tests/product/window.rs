//! The real window, played by `xdotool`. These need an X display to themselves: see `.ci/run`.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use image::{Rgb, RgbImage};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::desk::{Desk, non_with};
use crate::player::{Cell, Player, centre, id_of};
use crate::program::{command, nonogram, signal};

const BOAT: [&str; 5] = ["..#..", "..##.", "..#..", "#####", ".###."];

fn run(program: &str, arguments: &str) -> Option<Vec<u8>> {
    let output = Command::new(program).args(arguments.split_whitespace()).output().expect(program);
    output.status.success().then_some(output.stdout)
}

#[track_caller]
fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// A running game, which is being recorded.
struct Window {
    program: Child,
    id: String,
    folder: TempDir,
}

impl Window {
    fn open(arguments: &[&str], density: &str) -> Self {
        let folder = tempdir().unwrap();
        let mut command = command(arguments);
        command.env("XDG_DATA_HOME", folder.path());
        command.arg("--record").arg(folder.path().join("script")).stderr(Stdio::inherit());
        command.env("DISPLAY", env::var("DISPLAY").unwrap()).env("WINIT_X11_SCALE_FACTOR", density);
        let mut window = Self { program: command.spawn().unwrap(), id: String::new(), folder };
        let search = format!("search --all --onlyvisible --pid {} --name Nonogram", window.program.id());
        window.id = String::from_utf8(eventually("the window", || run("xdotool", &search))).unwrap();
        window.xdotool("windowfocus --sync WINDOW");
        window
    }

    fn xdotool(&self, commands: &str) {
        run("xdotool", &commands.replace("WINDOW", &self.id)).expect(commands);
    }

    /// Moves the mouse to a pixel of the window, and then does `more`.
    fn at(&self, (x, y): (i32, i32), more: &str) {
        self.xdotool(&format!("mousemove --window WINDOW {x} {y} {more}"));
    }

    /// The window's pixels, as the X server has them.
    fn pixels(&self) -> RgbImage {
        let dump = run("xwd", &format!("-silent -nobdrs -id {}", self.id)).unwrap();
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]);
        let (width, height, stride) = (field(4), field(5), field(12));
        let (pixels, bytes) = (&dump[dump.len() - (stride * height) as usize..], field(11) / 8);
        RgbImage::from_fn(width, height, |x, y| {
            Rgb([2, 1, 0].map(|part| pixels[(y * stride + x * bytes + part) as usize]))
        })
    }

    /// Replays what has been recorded so far. It ends with the state, and a shot at this path.
    fn replay(&self) -> (Value, PathBuf) {
        let shot = self.folder.path().join("shot.png");
        let recording = fs::read_to_string(self.folder.path().join("script")).unwrap_or_default();
        let script = format!("{recording}wait 5000\nstate\nshot {}\n", shot.display());
        (nonogram(&["replay", "-"], script).states().remove(0), shot)
    }

    /// Waits until the recording replays to a win, and the window shows that very screen.
    fn expect_win(&self, scale: u32) -> Value {
        eventually("the window to show the win that its recording replays to", || {
            let (state, shot) = self.replay();
            let shot = image::open(shot).unwrap().into_rgb8();
            let (width, height) = (shot.width() * scale, shot.height() * scale);
            let enlarged = RgbImage::from_fn(width, height, |x, y| shot[(x / scale, y / scale)]);
            (state["won"] == true && self.pixels() == enlarged).then_some(state)
        })
    }

    /// How often the program has gone to sleep, or been made to give way.
    fn context_switches(&self) -> Vec<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.program.id())).unwrap();
        status
            .lines()
            .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"))
            .map(String::from)
            .collect()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd"]
fn the_mouse_solves_a_puzzle_in_a_resized_dense_window_which_then_sleeps() {
    let window = Window::open(&[&id_of(&BOAT)], "2");
    eventually("a window of twice the pixels", || {
        (window.pixels().dimensions() == (1560, 1040)).then_some(())
    });
    window.xdotool("windowsize --sync WINDOW 1300 1000");
    let view = Player::of(&BOAT).send("resize 1300 1000 192").state().view.unwrap();
    eventually("the new layout", || (window.replay().0["view"] == json!(view)).then_some(()));

    let drag = |from: Cell, to: Cell| {
        window.at(centre(view, from), "mousedown 1");
        window.at(centre(view, to), "mouseup 1");
    };
    window.at(centre(view, (0, 0)), "click 3");
    drag((0, 3), (4, 3));
    drag((2, 0), (2, 4));
    for cell in [(3, 1), (1, 4), (3, 4)] {
        window.at(centre(view, cell), "click 1");
    }
    assert_eq!(window.expect_win(1)["board"], json!(["x.#..", "..##.", "..#..", "#####", ".###."]));

    eventually("a whole second of sleep", || {
        let before = window.context_switches();
        thread::sleep(Duration::from_secs(1));
        (before[0].contains("sleeping") && window.context_switches() == before).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd"]
fn the_keyboard_solves_a_puzzle_on_an_enlarged_panel() {
    let window = Window::open(&["2x2:1/1/1/1", "--panel", "oled128", "--scale", "4"], "1");
    window.xdotool("key x ctrl+z ctrl+shift+z f ctrl+z Right space s a Return");
    assert_eq!(window.expect_win(4)["board"], json!(["x#", "#."]));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd"]
fn the_clock_stands_while_another_window_has_the_focus() {
    let window = Window::open(&["2x2:1/1/1/1", "--mute"], "1");
    let last_word = || {
        let script = fs::read_to_string(window.folder.path().join("script")).unwrap_or_default();
        script.lines().rfind(|line| ["suspend", "resume"].contains(line)).map(String::from)
    };
    let _other = Window::open(&["--mute"], "1");
    eventually("the suspension", || last_word().filter(|word| word == "suspend"));
    // A replay ends by waiting 5 seconds, which count only if the clock runs.
    let stopped_ms = window.replay().0["elapsed_ms"].as_u64().unwrap();
    thread::sleep(Duration::from_secs(1));
    window.xdotool("windowfocus --sync WINDOW");
    eventually("the resumption", || last_word().filter(|word| word == "resume"));
    assert_eq!(window.replay().0["elapsed_ms"], stopped_ms + 5000);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd"]
fn a_recording_of_a_file_keeps_its_title() {
    let desk = Desk::new();
    let file = desk.put("a.non", non_with("title \"Corner\"\nby \"Zoë\""));
    let window = Window::open(&[&file, "--panel", "tft480"], "1");
    window.xdotool("key f Right f Left Down f");
    assert!(window.expect_win(1)["texts"].to_string().contains("Corner, by Zoë"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd"]
fn quick_clicks_solve_a_puzzle_through_a_noisy_resistive_panel() {
    let window = Window::open(&["2x2:1/1/1/1", "--panel", "tft320", "--touch-noise"], "1");
    let view = crate::player::Player::new("2x2:1/1/1/1 --panel tft320").state().view.unwrap();
    for (cell, button) in
        [((1, 0), "click 3"), ((0, 0), "mousedown 1 sleep 0.3 mouseup 1"), ((1, 1), "click 1")]
    {
        window.at(crate::player::centre(view, cell), button);
    }
    assert_eq!(window.expect_win(1)["board"], json!(["#x", ".#"]));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd"]
fn a_terminated_window_saves_and_the_next_one_is_recorded_from_those_saves() {
    let mut first = Window::open(&["2x2:1/1/1/1"], "1");
    first.xdotool("key f");
    eventually("the move", || (first.replay().0["board"] == json!(["#.", ".."])).then_some(()));
    assert_eq!(signal(&mut first.program, "TERM"), Some(0));

    let saves = first.folder.path().join("nonogram");
    let second = Window::open(&["2x2:1/1/1/1", "--mute", "--data-dir", saves.to_str().unwrap()], "1");
    second.xdotool("key Down Right f");
    assert_eq!(second.expect_win(1)["board"], json!(["#.", ".#"]));
}
