//! Showing text that came from someone else, such as a title or a file's name.

/// How much of the input a message quotes.
const QUOTED_CHARS: usize = 40;

/// Whether `symbol` acts on the text around it: a control, a line break or a change of direction.
pub fn is_active(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with what [is active](is_active) spelled out, as `\n` or `\u{1b}`.
pub fn one_line(text: &str) -> String {
    text.chars().map(|c| if is_active(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

/// `text` on one line, with a space for each run of spaces, of what is active and of what XML cannot hold.
pub fn plain(text: &str) -> String {
    let is_gap = |c: char| c == ' ' || is_active(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The start of `text`, short enough to quote in a message.
pub fn abridged(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
