//! The fixtures are one picture in every format. It is not square, and has an empty row and column.

mod damage;
mod formats;
mod limits;
mod public;
mod refusals;
mod saved;

use crate::{Document, read_puzzles};

const NON: &str = include_str!("fixtures/quay.non");
const XML: &str = include_str!("fixtures/quay.xml");
const OLSAK: &str = include_str!("fixtures/quay.g");
const NIN: &str = include_str!("fixtures/quay.nin");
const MK: &str = include_str!("fixtures/quay.mk");
const CWD: &str = include_str!("fixtures/quay.cwd");
const GNO: &str = include_str!("fixtures/quay.gno");
const ID: &str = include_str!("fixtures/quay.id");
const PICTURE: &str = include_str!("fixtures/quay.txt");

const FIXTURES: [(&str, &str); 9] = [
    ("quay.non", NON),
    ("quay.xml", XML),
    ("quay.g", OLSAK),
    ("quay.nin", NIN),
    ("quay.mk", MK),
    ("quay.cwd", CWD),
    ("quay.gno", GNO),
    ("quay.id", ID),
    ("quay.txt", PICTURE),
];

/// Every format's name, and some that tell nothing.
fn names() -> impl Iterator<Item = &'static str> {
    FIXTURES.into_iter().map(|(name, _)| name).chain(["quay", "QUAY.NON", "quay.png", "standard input"])
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Vec<Document>, String> {
    read_puzzles(name, bytes.as_ref()).map_err(|error| error.in_file(name))
}

#[track_caller]
fn only(name: &str, bytes: impl AsRef<[u8]>) -> Document {
    match read(name, &bytes).as_deref() {
        Ok([document]) => document.clone(),
        other => panic!("{:?} from {:?}", other.map(<[_]>::len), String::from_utf8_lossy(bytes.as_ref())),
    }
}

#[track_caller]
fn assert_quay(name: &str, text: &str) {
    assert_eq!(only(name, text).puzzle.to_string(), ID.trim(), "{name}: {text:?}");
}

#[track_caller]
fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, line: usize, cause: &str) {
    match read(name, bytes) {
        Ok(documents) => panic!("{name} was read as {}", documents[0].puzzle),
        Err(message) => {
            assert!(message.starts_with(&format!("{name}:{line}: ")) && message.contains(cause), "{message}");
        }
    }
}

/// `text` with its first `old` replaced, which must be there.
#[track_caller]
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old:?} in {text:?}");
    text.replacen(old, new, 1)
}
