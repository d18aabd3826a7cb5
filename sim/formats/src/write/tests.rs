use super::Format;
use crate::{read_game_id, read_puzzles};

#[test]
fn a_name_asks_for_a_format_in_any_letter_case() {
    assert_eq!(
        ["out/a.b.NON", "a.pbn", "a.ids"].map(Format::of),
        [Format::Non, Format::Xml, Format::Id].map(Ok)
    );
    for name in ["", "non", ".non", "a.non/b", "a.doc"] {
        assert!(Format::of(name).unwrap_err().cause().starts_with("the extension must be"), "{name}");
    }
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    let clues = read_game_id("2x2:2/1/2/1").unwrap();
    assert_eq!(Format::Text.file([&clues]).unwrap_err().cause(), "the puzzle has no picture");
    assert_eq!(Format::Svg.file([&clues, &clues]).unwrap_err().cause(), "a .svg holds only one puzzle");
}

#[test]
fn markup_in_a_title_is_escaped_and_reads_back() {
    let mut document = read_game_id("2x2:2/1/2/1").unwrap();
    document.title = r#"<"R&D"> 'é' &euro; &#65;"#.into();
    for format in [Format::Xml, Format::Svg] {
        let escaped = r#"<title>&lt;"R&amp;D"&gt; 'é' &amp;euro; &amp;#65;</title>"#;
        assert!(format.file([&document]).unwrap().contains(escaped), "{format:?}");
    }
    for format in [Format::Non, Format::Xml] {
        let text = format.file([&document]).unwrap();
        assert_eq!(read_puzzles("", text.as_bytes()).unwrap(), [document.clone()]);
    }
}
