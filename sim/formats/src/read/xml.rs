//! XML as a tree. A DTD is skipped: nothing is fetched, and what it declares is never expanded.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::entities;
use super::refusal::{Result, refuse};
use crate::Error;
use crate::untrusted::abridged;

const MAX_DEPTH: usize = 32;
const MAX_NODES: usize = 1_000_000;
const MAX_ATTRIBUTES: usize = 32;

/// Names are in lower case.
#[derive(Default)]
pub struct Element {
    pub name: String,
    pub line: usize,
    attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| &**value)
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    fn open(tag: &BytesStart, line: usize) -> Result<Self> {
        let name = |bytes: &[u8]| String::from_utf8_lossy(bytes).to_lowercase();
        let mut attributes = Vec::new();
        for attribute in tag.html_attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| malformed(line, error))?;
            if attributes.len() == MAX_ATTRIBUTES {
                refuse!(line, "an element has too many attributes: over {MAX_ATTRIBUTES}");
            }
            let value = entities::expand(&String::from_utf8_lossy(&attribute.value));
            attributes.push((name(attribute.key.as_ref()), value));
        }
        Ok(Self { name: name(tag.local_name().as_ref()), line, attributes, ..Self::default() })
    }
}

fn malformed(line: usize, error: impl ToString) -> Error {
    let cause: String = error.to_string().chars().take(120).collect();
    Error::at(line, format!("the XML is malformed or cut off: {cause}"))
}

/// A nameless element that holds the top-level ones.
pub fn parse(text: &str) -> Result<Element> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.allow_dangling_amp, config.expand_empty_elements, config.check_end_names) = (true, true, false);
    let (mut current, mut parents) = (Element::default(), Vec::new());
    let (mut line, mut counted, mut nodes) = (1, 0, 0);
    loop {
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        match reader.read_event().map_err(|error| malformed(line, error))? {
            Event::Start(tag) => {
                let element = Element::open(&tag, line)?;
                nodes += 1 + element.attributes.len();
                if parents.len() == MAX_DEPTH {
                    refuse!(line, "the XML is nested too deeply: over {MAX_DEPTH} levels");
                }
                if nodes > MAX_NODES {
                    refuse!(line, "the XML has too many elements and attributes: over {MAX_NODES}");
                }
                parents.push(std::mem::replace(&mut current, element));
            }
            Event::End(tag) => {
                let name = String::from_utf8_lossy(tag.local_name().as_ref()).to_lowercase();
                let Some(parent) = parents.pop().filter(|_| name == current.name) else {
                    let (name, open) = (abridged(&name), abridged(&current.name));
                    refuse!(line, "the XML is malformed: found </{name}> where <{open}> should end");
                };
                let child = std::mem::replace(&mut current, parent);
                current.children.push(child);
            }
            Event::Text(text) => current.text.push_str(&String::from_utf8_lossy(&text)),
            Event::CData(text) => current.text.push_str(&String::from_utf8_lossy(&text)),
            Event::GeneralRef(name) => {
                current.text.push_str(&entities::expand(&format!("&{};", String::from_utf8_lossy(&name))));
            }
            Event::Eof if parents.is_empty() => return Ok(current),
            Event::Eof => {
                let (name, start) = (abridged(&current.name), current.line);
                refuse!(line, "the file is cut off: the <{name}> of line {start} never ends");
            }
            _ => {}
        }
    }
}
