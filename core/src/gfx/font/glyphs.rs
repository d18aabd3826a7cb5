//! The scalable font, drawn for this project: a rounded sans of one pen width.
//!
//! Capitals run from y = 0 to the baseline at 24. Small letters start at 6, and tails end at 31.

use super::GLYPHS;
use super::path::{Node, Paths, count_nodes};

const SMALL_LETTER_TOP: i32 = 6;
pub(super) const TAIL_END: i32 = 31;

static PATHS: Paths<GLYPHS, { count_nodes(&SOURCES) }> =
    Paths::new(&SOURCES, 1 << SMALL_LETTER_TOP | 1 << TAIL_END);

/// Marks a glyph with a stem down its middle, which is symmetric only at an even width.
const CENTRE_STEM: u8 = 0x80;

static WIDTHS: [u8; GLYPHS] = {
    let (mut widths, mut glyph) = ([0; GLYPHS], 0);
    while glyph < GLYPHS {
        let (mut path, mut x, mut width, mut stems) = (PATHS.get(glyph), 0, 0, 0_u32);
        while let [node, rest @ ..] = path {
            x = node.end_x(x);
            width = if x > width { x } else { width };
            stems |= (node.snaps_x() as u32) << node.x();
            path = rest;
        }
        let centred = width % 2 == 0 && stems >> (width / 2) & 1 != 0;
        widths[glyph] = width as u8 | if centred { CENTRE_STEM } else { 0 };
        glyph += 1;
    }
    widths
};

pub(crate) fn path(glyph: usize) -> &'static [Node] {
    PATHS.get(glyph)
}

/// The width of a glyph's path, in path units.
pub(crate) fn units(glyph: usize) -> i32 {
    WIDTHS.get(glyph).map_or(0, |width| (width & !CENTRE_STEM).into())
}

pub(super) fn has_centre_stem(glyph: usize) -> bool {
    WIDTHS.get(glyph).is_some_and(|width| width & CENTRE_STEM != 0)
}

#[rustfmt::skip]
const SOURCES: [&str; GLYPHS] = [
    "M6,0", // space
    "M0,0 L0,16 M0,24 L0,24", // !
    "M0,0 L0,6 M6,0 L6,6", // "
    "M7,1 L4,23 M15,1 L12,23 M1,8 L19,8 M0,16 L18,16", // #
    "M7,3 x14,8 M7,3 X0,8 Y7,13 X14,18 Y7,24 x0,18 M7,0 L7,28", // $
    "M4,0 X8,5 Y4,10 X0,5 Y4,0 M19,14 X23,19 Y19,24 X15,19 Y19,14 M19,0 L4,24", // %
    "M19,24 L4,8 M8,0 X3,5 v6,10 M8,0 X13,5 Y7,11 X0,18 Y7,24 X18,13", // &
    "M0,0 L0,6", // '
    "M0,14 y7,0 M0,14 y7,29", // (
    "M6,14 y0,0 M6,14 y0,29", // )
    "M6,0 L6,12 M0,3 L12,9 M12,3 L0,9", // *
    "M0,13 L14,13 M7,6 L7,20", // +
    "M2,23 L0,29", // ,
    "M0,14 L9,14", // -
    "M0,24 L0,24", // .
    "M10,0 L0,26", // /
    "M7,0 X14,9 L14,15 Y7,24 X0,15 L0,9 Y7,0", // 0
    "M0,5 L7,0 L7,24", // 1
    "M7,0 x0,7 M7,0 X14,6 v8,14 L0,24 L14,24", // 2
    "M7,0 x0,6 M7,0 X13,6 Y6,11 L5,11 M6,11 X14,17 Y7,24 x0,18", // 3
    "M12,24 L12,0 L11,0 L0,18 L15,18", // 4
    "M7,9 h0,17 L3,0 L13,0 M7,9 X14,16 Y7,24 x0,18", // 5
    "M7,10 X14,17 Y7,24 X0,17 Y7,10 M0,17 L0,12 Y8,0 h14,5", // 6
    "M0,0 L14,0 L4,24", // 7
    "M7,0 X13,5 Y7,11 X0,18 Y7,24 X14,18 Y7,11 X1,5 Y7,0", // 8
    "M7,14 X0,7 Y7,0 X14,7 Y7,14 M14,7 L14,12 Y6,24 h0,19", // 9
    "M0,9 L0,9 M0,22 L0,22", // :
    "M2,9 L2,9 M2,22 L0,28", // ;
    "M13,6 L0,13 L13,20", // <
    "M0,9 L14,9 M0,17 L14,17", // =
    "M0,6 L13,13 L0,20", // >
    "M6,0 x0,6 M6,0 X13,6 v8,12 L6,14 L6,16 M6,24 L6,24", // ?
    "M13,9 X8,14 Y13,19 X17,14 Y13,9 M17,9 L17,15 Y21,19 X25,13 Y13,2 X0,14 Y13,27 L16,27", // @
    "M0,24 L10,0 L20,24 M3,17 L17,17", // A
    "M8,11 X14,5 Y8,0 L0,0 L0,24 L9,24 X16,17 Y9,11 L0,11", // B
    "M11,0 h21,12 M11,0 X0,12 Y11,24 h21,12", // C
    "M0,0 L0,24 L7,24 X18,12 Y7,0 L0,0", // D
    "M14,0 L0,0 L0,24 L14,24 M0,12 L12,12", // E
    "M14,0 L0,0 L0,24 M0,12 L12,12", // F
    "M11,0 h20,10 M11,0 X0,12 Y11,24 X20,14 L20,12 L12,12", // G
    "M0,0 L0,24 M17,0 L17,24 M0,12 L17,12", // H
    "M0,0 L6,0 M3,0 L3,24 M0,24 L6,24", // I
    "M12,0 L12,17 Y6,24 x0,18", // J
    "M0,0 L0,24 M15,0 L0,15 M5,10 L16,24", // K
    "M0,0 L0,24 L13,24", // L
    "M0,24 L0,0 L11,18 L22,0 L22,24", // M
    "M0,24 L0,0 L17,24 L17,0", // N
    "M11,0 X22,12 Y11,24 X0,12 Y11,0", // O
    "M0,24 L0,0 L8,0 X15,7 Y8,14 L0,14", // P
    "M11,0 X22,12 Y11,24 X0,12 Y11,0 M13,17 L21,26", // Q
    "M0,24 L0,0 L8,0 X15,7 Y8,13 L0,13 M8,13 L15,24", // R
    "M8,0 x15,6 M8,0 X1,6 v5,11 L11,13 M16,18 v11,12 L11,13 M16,18 Y8,24 x0,17", // S
    "M0,0 L18,0 M9,0 L9,24", // T
    "M0,0 L0,15 Y9,24 X18,15 L18,0", // U
    "M0,0 L9,24 L18,0", // V
    "M0,0 L7,24 L14,2 L21,24 L28,0", // W
    "M0,0 L17,24 M17,0 L0,24", // X
    "M0,0 L9,13 L18,0 M9,13 L9,24", // Y
    "M0,0 L16,0 L0,24 L16,24", // Z
    "M6,0 L0,0 L0,29 L6,29", // [
    "M0,0 L10,26", // \
    "M0,0 L6,0 L6,29 L0,29", // ]
    "M0,9 L6,0 L12,9", // ^
    "M0,28 L14,28", // _
    "M0,0 L4,4", // `
    "M7,6 x0,11 M7,6 X13,12 L13,24 M13,14 L6,14 X0,19 Y6,24 X13,17", // a
    "M0,0 L0,24 M8,6 X0,15 Y8,24 X15,15 Y8,6", // b
    "M8,6 h15,14 M8,6 X0,15 Y8,24 h15,16", // c
    "M15,0 L15,24 M7,6 X0,15 Y7,24 X15,15 Y7,6", // d
    "M0,15 L15,15 Y8,6 X0,15 Y8,24 h16,17", // e
    "M10,0 L8,0 X3,5 L3,24 M0,8 L9,8", // f
    "M15,6 L15,24 Y7,31 h0,26 M7,6 X0,14 Y7,23 X15,14 Y7,6", // g
    "M0,0 L0,24 M0,14 Y8,6 X14,12 L14,24", // h
    "M0,0 L0,0 M0,8 L0,24", // i
    "M5,0 L5,0 M5,8 L5,27 Y1,31 L0,31", // j
    "M0,0 L0,24 M12,6 L0,17 M5,13 L13,24", // k
    "M0,0 L0,20 Y4,24", // l
    "M0,6 L0,24 M0,13 Y6,6 X12,12 L12,24 M12,13 Y18,6 X24,12 L24,24", // m
    "M0,6 L0,24 M0,14 Y8,6 X14,12 L14,24", // n
    "M8,6 X0,15 Y8,24 X16,15 Y8,6", // o
    "M0,6 L0,31 M8,6 X0,15 Y8,24 X15,15 Y8,6", // p
    "M15,6 L15,31 M7,6 X0,15 Y7,24 X15,15 Y7,6", // q
    "M0,6 L0,24 M0,15 Y8,6", // r
    "M6,6 x12,10 M6,6 X0,11 v4,15 L9,16 M13,20 v9,15 L9,16 M13,20 Y6,24 x0,19", // s
    "M3,1 L3,19 Y8,24 L9,24 M0,6 L9,6", // t
    "M14,6 L14,24 M14,16 Y6,24 X0,18 L0,6", // u
    "M0,6 L7,24 L14,6", // v
    "M0,6 L6,24 L12,7 L18,24 L24,6", // w
    "M0,6 L14,24 M14,6 L0,24", // x
    "M0,6 L7,24 M2,31 h6,25 L14,6", // y
    "M0,6 L13,6 L0,24 L13,24", // z
    "M8,0 X4,4 L4,10 Y0,14 X4,18 L4,25 Y8,29", // {
    "M0,0 L0,29", // |
    "M0,0 X4,4 L4,10 Y8,14 X4,18 L4,25 Y0,29", // }
    "M0,15 Y4,11 h7,14 L9,14 M15,11 Y11,15 h8,12", // ~
];
