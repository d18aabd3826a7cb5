//! Entities such as `&copy;`. Each stands for one character, so text never grows.

use std::collections::HashMap;
use std::sync::LazyLock;

/// XML's five, and the punctuation that titles use.
const NAMED: [(&str, char); 13] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("trade", '™'),
    ("ndash", '–'),
    ("mdash", '—'),
    ("hellip", '…'),
    ("lsquo", '‘'),
    ("rsquo", '’'),
    ("ldquo", '“'),
    ("rdquo", '”'),
];

/// HTML's names for U+00A0 to U+00FF, in order.
const LATIN_1: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr \
    deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 \
    frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc \
    Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times \
    Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml \
    aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde \
    ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn \
    yuml";

static BY_NAME: LazyLock<HashMap<&str, char>> =
    LazyLock::new(|| NAMED.into_iter().chain(LATIN_1.split(' ').zip('\u{a0}'..)).collect());

/// The character of `&name;`.
fn character(name: &str) -> Option<char> {
    let Some(code) = name.strip_prefix('#') else {
        return BY_NAME.get(name).or_else(|| BY_NAME.get(&*name.to_ascii_lowercase())).copied();
    };
    let (digits, radix) = code.strip_prefix(['x', 'X']).map_or((code, 10), |digits| (digits, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?)
}

/// `text` with its entities replaced. Unknown ones stay as they are written.
pub fn expand(text: &str) -> String {
    let mut parts = text.split('&');
    let mut expanded = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let entity = part.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest)));
        let (first, rest) = entity.unwrap_or(('&', part));
        expanded.push(first);
        expanded.push_str(rest);
    }
    expanded
}
