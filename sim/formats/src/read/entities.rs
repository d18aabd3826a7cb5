//! Entities such as `&copy;` and `&#169;`.

use html_escape::decode_html_entities;

/// `text` with its entities replaced. Unknown ones stay as they are written.
pub fn expand(text: &str) -> String {
    // The crate leaves `&#27;` as it is, but in a puzzle file every control is a gap.
    let spaced =
        |piece: &str| before_control(piece).map_or_else(|| piece.into(), |start| format!("{start} "));
    decode_html_entities(&text.split_inclusive(';').map(spaced).collect::<String>()).into()
}

/// If `text` ends in the entity of a control, what comes before that.
fn before_control(text: &str) -> Option<&str> {
    let (start, number) = text.strip_suffix(';')?.rsplit_once("&#")?;
    let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
    (u8::from_str_radix(digits, radix).ok()? < b' ' && !digits.starts_with('+')).then_some(start)
}
