//! Telling a file's format. Its content decides; its extension only settles what that leaves open.

use super::refusal::{Result, refuse};
use super::text::{self, Line, starts_with_any_case};
use super::{gno, id, non, numbers, olsak, picture, webpbn};
use crate::Document;
use crate::untrusted::abridged;

/// The puzzles in `text`: at least one. `extension` is in lower case.
pub fn read(text: &str, extension: &str) -> Result<Vec<Document>> {
    let lines = text::lines(text);
    let Some(&top) = lines.iter().find(|line| !line.is_blank()) else {
        refuse!(1, "it is empty: no puzzle");
    };
    let documents = by_format(text, &lines, top, extension)?;
    if documents.is_empty() {
        refuse!(top.number, "it holds only comments: no puzzle");
    }
    Ok(documents)
}

fn by_format(text: &str, lines: &[Line], top: Line, extension: &str) -> Result<Vec<Document>> {
    let one = |document: Result<Document>| Ok(vec![document?]);
    let any = |is_telling: fn(Line) -> bool| lines.iter().any(|&line| is_telling(line));
    let dividers = lines.iter().filter(|&&line| olsak::is_divider(line)).count();
    if top.bare().starts_with('<') {
        if is_web_page(text) {
            refuse!(top.number, "it is an HTML page, not a puzzle: the download may have failed");
        }
        if dividers < 2 || text.trim_end().ends_with('>') {
            return webpbn::read(text);
        }
    }
    // Before the others, since its free text may look like any of them.
    if dividers >= 2 {
        return one(olsak::read(lines));
    }
    let single_spaced: Vec<Line>;
    let spaced = &lines[lines.partition_point(|line| line.number < top.number)..];
    let clue_lines = if text::is_double_spaced(spaced) {
        single_spaced = spaced.iter().copied().step_by(2).collect();
        &single_spaced
    } else {
        lines
    };
    if any(gno::is_telling) {
        return one(gno::read(clue_lines));
    }
    if any(non::is_telling) {
        return non::read(clue_lines);
    }
    if dividers == 1 {
        return one(olsak::read(lines));
    }
    if any(id::is_id) {
        return id::read(lines);
    }
    let written = || lines.iter().copied().filter(|&line| !line.is_blank() && !picture::is_remark(line));
    let Some(first) = written().next() else { return Ok(Vec::new()) };
    let is_picture = written().all(picture::is_row);
    if numbers::is_header(first) {
        // Sizes and clues may happen to be all ones and zeros.
        let counted = numbers::read(clue_lines, extension);
        let is_named = matches!(extension, "nin" | "mk" | "cwd");
        if counted.is_ok() || !(is_picture || is_long_binary(first)) {
            return one(counted);
        }
        return one(picture::read(lines).or_else(|fault| if is_named { counted } else { Err(fault) }));
    }
    match extension {
        _ if is_picture => one(picture::read(lines)),
        "non" | "nonpack" => non::read(clue_lines),
        "nin" | "mk" | "cwd" => one(numbers::read(clue_lines, extension)),
        "g" => one(olsak::read(lines)),
        "gno" => one(gno::read(clue_lines)),
        _ if written().filter(|&line| picture::is_row(line)).count() * 2 >= written().count() => {
            one(picture::read(lines))
        }
        _ if id::resembles_game_id(first.bare()) && first.text.contains('/') => id::read(lines),
        _ => {
            refuse!(first.number, "not a puzzle in any known format: it starts `{}`", abridged(first.bare()))
        }
    }
}

/// Whether `line` is ones and zeros that could be no size.
fn is_long_binary(line: Line) -> bool {
    line.bare().len() > 3 && line.bare().bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

/// Whether the first tag that tells is one of HTML's.
fn is_web_page(text: &str) -> bool {
    let html = ["!doctype html", "html", "head", "body", "h1", "div", "meta", "script", "center"];
    let mut tags = text.split('<').take_while(|tag| !starts_with_any_case(tag, "puzzle"));
    tags.any(|tag| html.iter().any(|name| starts_with_any_case(tag, name)))
}
