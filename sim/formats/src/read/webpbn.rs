//! The XML of webpbn.com, also named `.pbn`.

use std::collections::HashMap;

use super::clues::{self, Clue, Goal, Reading, RunColour};
use super::refusal::{COLOUR, NOT_SQUARE, Result, check_room, refuse};
use super::text::{Line, tidy};
use super::xml::{self, Element};
use crate::Document;
use crate::untrusted::abridged;

/// The most of a set's title or credits that its puzzles inherit.
const MAX_SHARED_CHARS: usize = 1000;

pub fn read(text: &str) -> Result<Vec<Document>> {
    let top = xml::parse(text)?;
    let mut documents = Vec::new();
    for set in top.all("puzzleset").chain([&top]) {
        let shared = credits(set);
        for puzzle in set.all("puzzle") {
            check_room(documents.len(), puzzle.line)?;
            let mut texts = credits(puzzle);
            for (own, shared) in texts.iter_mut().zip(&shared).filter(|(own, _)| own.is_empty()) {
                // Cut short, since every puzzle of the set gets a copy.
                *own = shared.chars().take(MAX_SHARED_CHARS).collect();
            }
            let [title, author, copyright, license] = texts;
            documents.push(Document { title, author, copyright, license, ..document(puzzle)? });
        }
    }
    if documents.is_empty() {
        refuse!(top.children.first().map_or(1, |root| root.line), "the XML holds no <puzzle>");
    }
    Ok(documents)
}

fn credits(element: &Element) -> [String; 4] {
    ["title", "author", "copyright", "license"]
        .map(|name| element.all(name).next().map(|child| tidy(&child.text)).unwrap_or_default())
}

/// An attribute's value in lower case.
fn word(element: &Element, name: &str) -> Option<String> {
    element.attribute(name).map(|value| value.trim().to_lowercase())
}

fn document(puzzle: &Element) -> Result<Document> {
    if let Some(kind) = word(puzzle, "type").filter(|kind| kind != "grid") {
        refuse!(puzzle.line, "it is a `{}` puzzle: {NOT_SQUARE}", abridged(&kind));
    }
    let default = abridged(&word(puzzle, "defaultcolor").unwrap_or_else(|| "black".into()));
    let (mut rows, mut columns, mut ink) = (None, None, RunColour::default());
    for block in puzzle.all("clues") {
        let kind = word(block, "type").unwrap_or_default();
        let slot = match &*kind {
            "rows" => &mut rows,
            "columns" => &mut columns,
            _ => {
                refuse!(block.line, "clues of type `{}`, not rows or columns: {NOT_SQUARE}", abridged(&kind))
            }
        };
        let clues =
            block.all("line").map(|line| clue(line, &default, &mut ink)).collect::<Result<Vec<_>>>()?;
        if slot.replace(clues).is_some() {
            refuse!(block.line, "a second set of clues for the {kind}");
        }
    }
    let mut goals =
        puzzle.all("solution").filter(|goal| word(goal, "type").is_none_or(|kind| kind == "goal"));
    let image = goals.next().and_then(|goal| goal.all("image").next());
    let goal = image.map(|image| goal(image, puzzle, &ink)).transpose()?.flatten();
    match (&rows, &columns, &goal) {
        (Some(rows), Some(columns), goal) => {
            let reading = Reading { rows: rows.iter().collect(), columns: columns.iter().collect() };
            reading.document(goal.as_ref(), puzzle.line)
        }
        (None, None, Some(goal)) => goal.document(),
        _ => refuse!(
            puzzle.line,
            "the puzzle has no clues for its {}",
            if rows.is_none() { "rows" } else { "columns" }
        ),
    }
}

fn clue(line: &Element, default_colour: &str, ink: &mut RunColour) -> Result<Clue> {
    if line.children.is_empty() {
        return Ok(Clue { is_blank: false, ..Clue::parse(Line { number: line.line, text: &line.text })? });
    }
    let mut runs = Vec::new();
    for count in line.all("count") {
        let run = clues::run(count.text.trim(), count.line)?;
        if run > 0 {
            let colour = word(count, "color").map(|colour| abridged(&colour));
            ink.check(colour.as_deref().unwrap_or(default_colour), count.line)?;
            runs.push(run);
        }
    }
    Ok(Clue { line: line.line, runs, is_blank: false })
}

/// `None` if it is empty or leaves cells undecided.
fn goal(image: &Element, puzzle: &Element, ink: &RunColour) -> Result<Option<Goal>> {
    let colours = puzzle.all("color").filter_map(|colour| {
        Some((colour.attribute("char")?.chars().next()?, abridged(&word(colour, "name")?)))
    });
    let mut palette = HashMap::from([('.', "white".into()), ('X', "black".into()), ('x', "black".into())]);
    palette.extend(colours);
    let background = abridged(&word(puzzle, "backgroundcolor").unwrap_or_else(|| "white".into()));
    let (mut goal, mut line, mut shades) = (Goal::new(image.line), image.line, [None; 2]);
    for (index, part) in image.text.split('|').enumerate() {
        if index % 2 == 1 {
            let mut cells = Vec::new();
            for c in part.chars().filter(|c| !c.is_whitespace() || palette.contains_key(c)) {
                let colour = match palette.get(&c) {
                    Some(colour) => colour,
                    None if matches!(c, '?' | '[') => return Ok(None),
                    None => refuse!(line, "the picture uses `{c}`, which no <color> declares"),
                };
                // The clues say which colour is ink. With none, it is whatever is not the background.
                let is_filled = ink.0.as_ref().map_or(*colour != background, |ink| ink == colour);
                if *shades[usize::from(is_filled)].get_or_insert(colour) != colour {
                    refuse!(line, "the picture uses more than two colours: {COLOUR}");
                }
                cells.push(is_filled);
            }
            goal.push_row(line, cells);
        }
        line += part.matches('\n').count();
    }
    Ok(Some(goal).filter(|goal| !goal.cells.is_empty()))
}
