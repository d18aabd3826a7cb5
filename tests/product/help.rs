//! The examples in `--help`, run by a shell as they are written, and the one in the README.

use std::fs;
use std::path::Path;

use image::{GrayImage, Luma};
use tempfile::tempdir;

use crate::program::{Finished, nonogram, shell};

/// The lines under `heading`, up to a blank one.
fn section<'a>(help: &'a str, heading: &str) -> impl Iterator<Item = &'a str> {
    help.lines().skip_while(move |&line| line != heading).skip(1).take_while(|line| !line.is_empty())
}

fn run(line: &str, folder: &Path) -> Finished {
    Finished(shell(line).current_dir(folder).env("XDG_DATA_HOME", folder).output().unwrap())
}

/// Makes the files that the examples name, and a drawing among the saves.
fn furnish(folder: &Path) {
    run("nonogram generate --size 5x5 --seed 1 --format non > cat.non", folder).success();
    let logo = GrayImage::from_fn(40, 30, |x, y| Luma([if x < y { 0 } else { 255 }]));
    logo.save(folder.join("logo.png")).unwrap();
    fs::write(folder.join("game.txt"), "tap editor\nkey fill\n").unwrap();
    run("nonogram replay game.txt --data-dir nonogram", folder).success();
}

#[test]
fn every_help_has_examples_that_work() {
    let help = nonogram(&["--help"], "").success();
    let names = section(&help, "Commands:").filter_map(|line| line.split_whitespace().next());
    let names: Vec<&str> = names.filter(|&name| name != "help").collect();
    assert!(names.contains(&"replay"), "{help}");
    for name in names.iter().chain(&[""]) {
        let folder = tempdir().unwrap();
        furnish(folder.path());
        let help = run(&format!("nonogram {name} --help"), folder.path()).success();
        let examples: Vec<&str> =
            section(&help, "Examples:").filter_map(|line| line.strip_prefix("    ")).collect();
        assert!(examples.iter().any(|line| line.contains(format!("nonogram {name}").trim())), "{help}");
        for example in examples {
            let Finished(output) = run(example, folder.path());
            let message = String::from_utf8_lossy(&output.stderr);
            // The window is opened last, once the options and the files are accepted.
            let lacks_only_a_window = message.contains("no display to open a window on");
            assert!(output.status.success() || lacks_only_a_window, "`{example}`: {message}");
        }
    }
}

#[test]
fn the_readmes_rust_is_an_example_that_the_core_runs() {
    let (_, rest) = include_str!("../../README.md").split_once("```rust\n").unwrap();
    let (example, _) = rest.split_once("```").unwrap();
    assert!(example.contains("Board::") && include_str!("../../core/README.md").contains(example));
}
