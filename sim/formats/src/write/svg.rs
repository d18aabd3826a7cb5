//! A sheet to print: the clues around an empty grid.
//!
//! Lengths are in tenths of a millimetre, since some renderers draw badly text of a tiny font size.

use nonogram_core::puzzle::Axis;

use super::xml::escaped;
use super::{clues, terms};
use crate::Document;
use crate::untrusted::plain;

/// As wide as A4 and as tall as US Letter, so that it fits both.
const PAGE: (f64, f64) = (2100.0, 2790.0);
const MARGIN: f64 = 150.0;
const HEADER: f64 = 210.0;
const FOOTER: f64 = 70.0;
const LARGEST_CELL: f64 = 120.0;
/// Cells between heavy lines.
const BLOCK: usize = 5;
const INK: &str = "#1c2330";
const SOFT_INK: &str = "#5b6472";
const RULE: &str = "#9aa2af";
const BAND: &str = "#eceff4";

/// Where the grid lies on the page.
struct Layout {
    page: (f64, f64),
    cell: f64,
    /// The top left corner of the clues.
    corner: (f64, f64),
    /// The top left corner of the cells.
    origin: (f64, f64),
}

impl Layout {
    /// For `cells` across and down, after `numbers` of clues across and down. The page lies
    /// whichever way gives the larger cells.
    fn new(cells: (usize, usize), numbers: (usize, usize)) -> Self {
        let (across, down) = ((cells.0 + numbers.0) as f64, (cells.1 + numbers.1) as f64);
        let cell_on = |(width, height): (f64, f64)| {
            let room = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADER - FOOTER);
            (room.0 / across).min(room.1 / down).min(LARGEST_CELL)
        };
        let sideways = (PAGE.1, PAGE.0);
        let page = if cell_on(sideways) > cell_on(PAGE) { sideways } else { PAGE };
        let cell = cell_on(page);
        let corner = ((page.0 - across * cell) / 2.0, MARGIN + HEADER);
        let origin = (corner.0 + numbers.0 as f64 * cell, corner.1 + numbers.1 as f64 * cell);
        Self { page, cell, corner, origin }
    }

    /// The point that is `along` cells into a line, and `across` lines from the first one's edge.
    fn point(&self, axis: Axis, along: f64, across: f64) -> (f64, f64) {
        let (x, y) = if axis == Axis::Row { (along, across) } else { (across, along) };
        (self.origin.0 + x * self.cell, self.origin.1 + y * self.cell)
    }

    /// The length of the longest clue, in cells.
    fn depth(&self, axis: Axis) -> f64 {
        let length =
            if axis == Axis::Row { self.origin.0 - self.corner.0 } else { self.origin.1 - self.corner.1 };
        length / self.cell
    }
}

pub fn sheet(document: &Document) -> String {
    let size = document.puzzle.size();
    let (rows, columns) = (clues(&document.puzzle, Axis::Row), clues(&document.puzzle, Axis::Column));
    let longest = |clues: &[Vec<usize>]| clues.iter().map(Vec::len).max().unwrap_or(0).max(1);
    let layout = Layout::new((size.width(), size.height()), (longest(&rows), longest(&columns)));
    let (width, height) = layout.page;
    let title = Some(plain(&document.title)).filter(|title| !title.is_empty()).unwrap_or("Nonogram".into());
    let mut byline = format!("{} × {}", size.width(), size.height());
    if !plain(&document.author).is_empty() {
        byline = format!("by {} · {byline}", document.author);
    }
    let parts = [
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}mm" height="{}mm" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#,
            width / 10.0,
            height / 10.0
        ),
        format!("<title>{}</title>", escaped(&title)),
        format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##),
        caption(&layout, &title, MARGIN + 65.0, 80.0, &format!(r#"fill="{INK}" font-weight="bold""#)),
        caption(&layout, &byline, MARGIN + 135.0, 40.0, &format!(r#"fill="{SOFT_INK}""#)),
        caption(&layout, &terms(document), height - MARGIN, 28.0, &format!(r#"fill="{SOFT_INK}""#)),
        numbers(&layout, Axis::Row, &rows),
        numbers(&layout, Axis::Column, &columns),
        rules(&layout, (size.width(), size.height())),
        "</svg>\n".into(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// A centred line of text, which shrinks to fit between the margins, and past a point is cut.
fn caption(layout: &Layout, text: &str, baseline: f64, size: f64, style: &str) -> String {
    const SMALLEST: f64 = 22.0;
    let room = layout.page.0 - 2.0 * MARGIN;
    // The reader's fonts are not known, so these are generous guesses, in font sizes.
    let advance = |c: char| {
        if c.is_ascii_uppercase() {
            0.8
        } else if c < '\u{2000}' {
            0.6
        } else {
            1.0
        }
    };
    let (mut shown, mut length) = (String::new(), 0.0);
    for symbol in plain(text).chars() {
        if (length + 2.0) * SMALLEST > room {
            shown.push('…');
            length += 1.0;
            break;
        }
        shown.push(symbol);
        length += advance(symbol);
    }
    if shown.is_empty() {
        return shown;
    }
    let (x, size) = (layout.page.0 / 2.0, size.min(room / length));
    format!(r#"<text x="{x}" y="{baseline}" font-size="{size:.1}" {style}>{}</text>"#, escaped(&shown))
}

/// The clues of one axis. Every other one lies on a band that leads the eye to its line.
fn numbers(layout: &Layout, axis: Axis, clues: &[Vec<usize>]) -> String {
    let size = layout.cell * 0.56;
    let mut parts = vec![format!(r#"<g fill="{INK}" font-size="{size:.1}">"#)];
    for (index, runs) in clues.iter().enumerate() {
        let across = index as f64;
        if index % 2 == 0 {
            let ((x, y), end) =
                (layout.point(axis, -layout.depth(axis), across), layout.point(axis, 0.0, across + 1.0));
            let (width, height) = (end.0 - x, end.1 - y);
            parts.push(format!(
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{BAND}"/>"#
            ));
        }
        let runs = if runs.is_empty() { &[0][..] } else { runs };
        for (place, run) in runs.iter().enumerate() {
            let (x, y) = layout.point(axis, place as f64 - runs.len() as f64 + 0.5, across + 0.5);
            let narrow = if *run > 99 { format!(r#" font-size="{:.1}""#, size * 0.8) } else { String::new() };
            parts.push(format!(r#"<text x="{x:.1}" y="{:.1}"{narrow}>{run}</text>"#, y + size * 0.36));
        }
    }
    parts.join("\n") + "\n</g>"
}

/// The grid. Its heavy lines run on between the clues, as hairlines.
fn rules(layout: &Layout, (columns, rows): (usize, usize)) -> String {
    let (mut light, mut heavy) = (String::new(), String::new());
    for (axis, lines, length) in [(Axis::Row, rows, columns), (Axis::Column, columns, rows)] {
        for index in 0..=lines {
            let stroke = |from: f64, to: f64| {
                let (from, to) =
                    (layout.point(axis, from, index as f64), layout.point(axis, to, index as f64));
                format!("M{:.1} {:.1}L{:.1} {:.1}", from.0, from.1, to.0, to.1)
            };
            if index % BLOCK == 0 || index == lines {
                light += &stroke(-layout.depth(axis), 0.0);
                heavy += &stroke(0.0, length as f64);
            } else {
                light += &stroke(0.0, length as f64);
            }
        }
    }
    let thin = (layout.cell / 36.0).clamp(0.8, 2.2);
    format!(
        "<path d=\"{light}\" fill=\"none\" stroke=\"{RULE}\" stroke-width=\"{thin:.1}\"/>\n\
         <path d=\"{heavy}\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"{:.1}\" stroke-linecap=\"square\"/>",
        thin * 2.4
    )
}
