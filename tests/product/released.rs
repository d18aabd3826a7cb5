//! What a released program wrote still opens, and plays to the same game. `docs/testing.md` says
//! how the files were made.

use std::fs;

use nonogram_core::Large;
use nonogram_core::pack::{self, Pack};
use serde_json::Value;

use crate::desk::Desk;
use crate::program::nonogram;

/// The fields of a state that are the game, and not its look.
const GAME: [&str; 6] = ["board", "won", "elapsed_ms", "cursor", "rows", "columns"];

fn released(name: &str) -> String {
    format!("{}/released/1902f74/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// The texts that pair a name with a value, which is how settings, records and best times show.
fn values(state: &Value) -> Vec<&str> {
    let texts = state["texts"].as_array().unwrap().iter().map(|text| text.as_str().unwrap());
    texts.filter(|text| text.contains('\t')).collect()
}

/// Compares `states` with those that the released program printed into the file `printed`.
fn assert_same_game(states: &[Value], printed: &str) {
    let printed = fs::read_to_string(released(printed)).unwrap();
    let expected: Vec<Value> = printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(states.len(), expected.len());
    for ((state, expected), number) in states.iter().zip(&expected).zip(1..) {
        assert_eq!(state["screen"], expected["screen"], "state {number}");
        if matches!(expected["screen"].as_str(), Some("play" | "editor" | "won")) {
            for field in GAME {
                assert_eq!(state[field], expected[field], "`{field}` of state {number}");
            }
        } else {
            let shown = values(state);
            for value in values(expected) {
                assert!(shown.contains(&value), "state {number} lacks {value:?}: it has {shown:?}");
            }
        }
    }
}

#[test]
fn its_saves_open_whole() {
    let desk = Desk::new();
    for save in fs::read_dir(released("saves")).unwrap().map(Result::unwrap) {
        desk.put(save.file_name().to_str().unwrap(), fs::read(save.path()).unwrap());
    }
    let (tour, pack, saves) = (released("tour.txt"), released("pictures.pack"), desk.path(""));
    let states = nonogram(&["replay", &tour, "--pack", &pack, "--data-dir", &saves], "").states();
    assert_same_game(&states, "tour.jsonl");
    for name in fs::read_dir(saves).unwrap().map(|file| file.unwrap().file_name()) {
        assert!(!name.to_string_lossy().contains(".aside"), "{name:?} was set aside");
    }
}

#[test]
fn its_recording_replays_to_the_same_game() {
    assert_same_game(&nonogram(&["replay", &released("recording.txt")], "").states(), "recording.jsonl");
}

#[test]
fn its_pack_opens_and_is_written_byte_for_byte() {
    let bytes = fs::read(released("pictures.pack")).unwrap().leak();
    let pack = Pack::new(bytes).unwrap();
    let pictures = (0..pack.len()).map(|index| pack.picture(index).unwrap());
    let pictures: Vec<_> = pictures.map(|it| (it.title(), it.grid::<Large>().unwrap())).collect();

    let teeth = format!("{}##", "##..".repeat(17));
    let expected = [
        ("Steps", "#..\n##.\n###"),
        ("Café table", "#######\n...#...\n...#...\n..###.."),
        ("Frame", "#########\n#.......#\n#.#####.#\n#.#...#.#\n#.#####.#\n#.......#\n#########"),
        ("Long comb", &format!("{}\n{teeth}\n{teeth}", "#".repeat(70))),
    ];
    let found: Vec<_> = pictures.iter().map(|(title, grid)| (*title, grid.to_string())).collect();
    assert_eq!(found, expected.map(|(title, rows)| (title, rows.to_owned())));

    let mut again = Vec::new();
    let pictures: Vec<_> = pictures.iter().map(|(title, grid)| (*title, grid)).collect();
    pack::write(&pictures, |piece| again.extend_from_slice(piece)).unwrap();
    assert_eq!(again, bytes);
}
