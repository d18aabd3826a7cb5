//! Puzzle files. The first byte picks the file's name, and the rest is its content.

#![no_main]

use libfuzzer_sys::fuzz_target;
use nonogram_formats::untrusted::plain;
use nonogram_formats::{Document, Format, read_puzzles};
use nonogram_fuzz::assert_one_line;

const NAMES: [&str; 10] = ["a", "a.non", "a.xml", "a.g", "a.nin", "a.mk", "a.cwd", "a.gno", "a.id", "a.txt"];

fuzz_target!(|input: &[u8]| {
    let Some((&choice, bytes)) = input.split_first() else { return };
    let name = NAMES[usize::from(choice) % NAMES.len()];
    match read_puzzles(name, bytes) {
        Ok(documents) => check(&documents),
        Err(error) => {
            let message = error.in_file(name);
            assert_one_line(&message);
            let line = error.line().unwrap();
            assert!((1..=bytes.split(|byte| b"\r\n".contains(byte)).count()).contains(&line), "{message}");
        }
    }
});

fn check(documents: &[Document]) {
    let credited: Vec<_> = documents.iter().map(as_written).collect();
    assert_eq!(rewritten(Format::NonPack, documents), credited);

    // XML has no place for a licence, so it joins the copyright.
    let without_terms = |one: Document| (one.puzzle, one.picture, one.title, one.author);
    let from_xml = rewritten(Format::Xml, documents).into_iter().map(without_terms);
    assert_eq!(from_xml.collect::<Vec<_>>(), credited.into_iter().map(without_terms).collect::<Vec<_>>());

    let clues: Vec<_> = documents.iter().map(|one| Document::untitled(one.puzzle.clone(), None)).collect();
    assert_eq!(rewritten(Format::Id, documents), clues);

    let Document { puzzle, picture, .. } = &documents[0];
    if picture.is_some() {
        let expected = Document::untitled(puzzle.clone(), picture.clone());
        assert_eq!(rewritten(Format::Text, &documents[..1]), [expected]);
    }
    Format::Svg.file(&documents[..1]).unwrap();
}

/// The writers put a space for what a terminal would obey.
fn as_written(document: &Document) -> Document {
    let mut written = document.clone();
    for text in [&mut written.title, &mut written.author, &mut written.copyright, &mut written.license] {
        *text = plain(text);
    }
    written
}

fn rewritten(format: Format, documents: &[Document]) -> Vec<Document> {
    let text = format.file(documents).unwrap();
    read_puzzles(&format!("a.{}", format.name()), text.as_bytes())
        .unwrap_or_else(|error| panic!("{error}, in:\n{text}"))
}
