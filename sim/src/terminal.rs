//! Printing text that came from someone else: a file's name, a title, a script's line.

use std::fmt;
use std::io::{self, Write};

use nonogram_formats::untrusted::{is_active, one_line};
use serde::Serialize;

/// A failure whose message is on standard error already.
#[derive(Debug)]
pub struct Reported;

impl fmt::Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("some files could not be read")
    }
}

impl std::error::Error for Reported {}

/// Writes one line on standard error. If that is closed, there is nobody left to tell.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "nonogram: {}", one_line(message));
}

/// One line of JSON. JSON allows some controls as they are, which a terminal would obey.
pub fn json(value: &impl Serialize) -> serde_json::Result<String> {
    let mut line = String::new();
    for symbol in serde_json::to_string(value)?.chars() {
        if is_active(symbol) {
            line += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            line.push(symbol);
        }
    }
    Ok(line)
}

/// `1 cell`, `2 cells`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
