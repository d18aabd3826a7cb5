//! The XML of webpbn.

use nonogram_core::puzzle::Axis;
use quick_xml::escape::partial_escape;

use super::clues;
use crate::Document;
use crate::untrusted::plain;

/// It names no DTD, which would send some readers to the network.
pub const OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n";
pub const CLOSING: &str = "</puzzleset>\n";

pub fn puzzle(document: &Document) -> String {
    let mut lines = vec![r#"<puzzle type="grid" defaultcolor="black">"#.to_owned()];
    // The format has no element for a licence, and the terms must not be lost.
    let terms = super::terms(document);
    for (element, value) in [("title", &document.title), ("author", &document.author), ("copyright", &terms)]
    {
        let text = escaped(value);
        lines.extend((!text.is_empty()).then(|| format!("<{element}>{text}</{element}>")));
    }
    lines.push(r#"<color name="white" char=".">fff</color>"#.into());
    lines.push(r#"<color name="black" char="X">000</color>"#.into());
    for (kind, axis) in [("columns", Axis::Column), ("rows", Axis::Row)] {
        lines.push(format!(r#"<clues type="{kind}">"#));
        for runs in clues(&document.puzzle, axis) {
            let counts: String = runs.iter().map(|run| format!("<count>{run}</count>")).collect();
            lines.push(format!("<line>{counts}</line>"));
        }
        lines.push("</clues>".into());
    }
    if let Some(picture) = &document.picture {
        lines.push("<solution type=\"goal\">\n<image>".into());
        lines.extend(picture.to_string().lines().map(|row| format!("|{}|", row.replace('#', "X"))));
        lines.push("</image>\n</solution>".into());
    }
    lines.join("\n") + "\n</puzzle>\n"
}

/// `text` as the content of an element.
pub fn escaped(text: &str) -> String {
    partial_escape(plain(text)).into()
}
