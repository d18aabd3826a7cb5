//! Fitting other people's words to the game's font, and to its room for them.

use deunicode::deunicode_char;
use nonogram_formats::untrusted::plain;

/// What the game shows of a title, and of a notice.
const TITLE_BYTES: usize = 64;
pub const NOTICE_BYTES: usize = 128;
/// The least of a name that gives way to the words beside it.
pub const LEAST_NAME_BYTES: usize = 24;
const CUT: &str = "...";

/// `text` on one line. The font has Latin letters only, so others are spelled in those.
pub fn legible(text: &str) -> String {
    let spell = |symbol: char| match symbol {
        'Æ' | 'æ' | 'Þ' | 'þ' | 'ß' | '÷' | '\u{80}'..'À' | 'Ā'.. => {
            deunicode_char(symbol).unwrap_or("?").into()
        }
        _ => symbol.to_string(),
    };
    plain(&plain(text).chars().map(spell).collect::<String>())
}

/// A title and its author, either of which may be empty.
pub fn heading(title: &str, author: &str) -> String {
    let (title, author) = (legible(title), legible(author));
    let whole = match (title.is_empty(), author.is_empty()) {
        (_, true) => title,
        (true, false) => format!("By {author}"),
        (false, false) => {
            let credit = format!(", by {author}");
            shortened(&title, TITLE_BYTES.saturating_sub(credit.len()).max(LEAST_NAME_BYTES)) + &credit
        }
    };
    shortened(&whole, TITLE_BYTES)
}

/// `text` in at most `bytes`, with dots at its end if it was cut.
pub fn shortened(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.into();
    }
    format!("{}{CUT}", text[..text.floor_char_boundary(bytes.saturating_sub(CUT.len()))].trim_end())
}

/// `text` in at most `bytes`, with dots at its start if it was cut.
pub fn ending(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.into();
    }
    format!("{CUT}{}", &text[text.ceil_char_boundary(text.len() - bytes.saturating_sub(CUT.len()))..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_keeps_its_author_however_long_the_title() {
        assert_eq!(heading("Cat", "Zoë"), "Cat, by Zoë");
        assert_eq!((heading("Cat\n", " "), heading("", "Zoë")), ("Cat".into(), "By Zoë".into()));
        let long = "é".repeat(99);
        assert_eq!(heading(&long, "Ann"), format!("{}..., by Ann", "é".repeat(26)));
    }

    #[test]
    fn what_the_font_lacks_is_spelled_out() {
        assert_eq!(legible("“Кошка” © Łukasz Weiß"), "\"Koshka\" (c) Lukasz Weiss");
    }

    #[test]
    fn a_path_keeps_its_end() {
        assert_eq!(
            (ending("/a/b.non", 8), ending("/ééé/b.non", 10)),
            ("/a/b.non".into(), ".../b.non".into())
        );
    }
}
