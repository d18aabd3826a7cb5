//! The centre lines of scalable glyphs and icons: written as text, and packed at compile time.
//!
//! A path is steps with a space between them. A step is a letter and a point, as in `L14,24`. Both
//! coordinates are 0 to 31, and y runs down.
//!
//! | Letter | Step |
//! |---|---|
//! | `M` | lift the pen and move |
//! | `L` | a line, or a dot if it goes nowhere |
//! | `X`, `Y` | a quarter of an ellipse that sets off along that axis |
//! | `x`, `y` | the same, but the pen stops three quarters of the way there |
//! | `h`, `v` | the same, but the pen stops half way |

/// The height of a capital, and the side of an icon, in path units.
pub(crate) const UNITS: i32 = 24;

/// How the pen gets to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Move,
    Line,
    /// An arc that sets off horizontally.
    ArcX,
    /// An arc that sets off vertically.
    ArcY,
}

/// One step of a path. From the lowest bit: x (5), y (5), step (2), quarters left off an arc (2),
/// snap x, snap y.
#[derive(Clone, Copy)]
pub(crate) struct Node(u16);

impl Node {
    const SNAP_X: u16 = 1 << 14;
    const SNAP_Y: u16 = 1 << 15;

    pub const fn x(self) -> i32 {
        (self.0 & 31) as i32
    }

    pub const fn y(self) -> i32 {
        (self.0 >> 5 & 31) as i32
    }

    pub const fn step(self) -> Step {
        match self.0 >> 10 & 3 {
            0 => Step::Move,
            1 => Step::Line,
            2 => Step::ArcX,
            _ => Step::ArcY,
        }
    }

    /// How much of an arc is drawn, out of 4.
    pub const fn quarters(self) -> usize {
        4 - (self.0 >> 12 & 3) as usize
    }

    /// Where the pen stops if it set off from `x`, rounded up.
    pub const fn end_x(self, x: i32) -> i32 {
        let percent = match (self.step(), self.quarters()) {
            (Step::ArcX, 2) => 71,
            (Step::ArcX, 3) => 93,
            (Step::ArcY, 2) => 30,
            (Step::ArcY, 3) => 62,
            _ => 100,
        };
        (x * 100 + (self.x() - x) * percent + 99) / 100
    }

    /// Whether an upright stroke has this x, which must then be on the pixel grid to be crisp.
    pub const fn snaps_x(self) -> bool {
        self.0 & Self::SNAP_X != 0
    }

    /// Whether a level stroke has this y.
    pub const fn snaps_y(self) -> bool {
        self.0 & Self::SNAP_Y != 0
    }
}

/// `PATHS` paths, with `NODES` nodes between them.
pub(crate) struct Paths<const PATHS: usize, const NODES: usize> {
    ends: [u16; PATHS],
    nodes: [Node; NODES],
}

impl<const PATHS: usize, const NODES: usize> Paths<PATHS, NODES> {
    /// Packs `sources`. Each set bit of `levels` is a y that always snaps. Call it only in a constant,
    /// where a mistake in a path fails the build.
    pub const fn new(sources: &[&str; PATHS], levels: u32) -> Self {
        let mut paths = Self { ends: [0; PATHS], nodes: [Node(0); NODES] };
        let (mut index, mut rest) = (0, paths.nodes.as_mut_slice());
        while index < PATHS {
            let (path, after) = rest.split_at_mut(count_nodes(&[sources[index]]));
            parse(sources[index].as_bytes(), path);
            mark_snaps(path, levels);
            rest = after;
            paths.ends[index] = (NODES - rest.len()) as u16;
            index += 1;
        }
        paths
    }

    pub const fn get(&self, index: usize) -> &[Node] {
        if index >= PATHS {
            return &[];
        }
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        self.nodes.split_at(self.ends[index] as usize).0.split_at(start as usize).1
    }
}

/// The `NODES` that `sources` need.
pub(crate) const fn count_nodes(sources: &[&str]) -> usize {
    let (mut count, mut index) = (0, 0);
    while index < sources.len() {
        let mut text = sources[index].as_bytes();
        while let [byte, rest @ ..] = text {
            count += byte.is_ascii_alphabetic() as usize;
            text = rest;
        }
        index += 1;
    }
    count
}

const fn parse(mut text: &[u8], path: &mut [Node]) {
    let mut index = 0;
    while let [letter, rest @ ..] = text {
        let (step, left_off) = match letter {
            b'M' => (0, 0),
            b'L' => (1, 0),
            b'X' => (2, 0),
            b'Y' => (3, 0),
            b'x' => (2, 1),
            b'y' => (3, 1),
            b'h' => (2, 2),
            b'v' => (3, 2),
            _ => panic!("unknown step"),
        };
        let (x, rest) = coordinate(rest);
        let (y, rest) = coordinate(rest);
        path[index] = Node(x | y << 5 | step << 10 | left_off << 12);
        (index, text) = (index + 1, rest);
    }
}

/// A number, and what follows its separator.
const fn coordinate(mut text: &[u8]) -> (u16, &[u8]) {
    let mut value = 0;
    while let [byte, rest @ ..] = text {
        text = rest;
        if !byte.is_ascii_digit() {
            break;
        }
        value = value * 10 + (*byte - b'0') as u16;
    }
    assert!(value < 32, "coordinate out of range");
    (value, text)
}

const fn mark_snaps(path: &mut [Node], mut ys: u32) {
    let (mut xs, mut index) = (0_u32, 1);
    while index < path.len() {
        let (from, to) = (path[index - 1], path[index]);
        let whole = (to.quarters() == 4) as u32;
        match to.step() {
            Step::Move => {}
            Step::Line => {
                xs |= ((from.x() == to.x()) as u32) << to.x();
                ys |= ((from.y() == to.y()) as u32) << to.y();
            }
            Step::ArcX => (xs, ys) = (xs | whole << to.x(), ys | 1 << from.y()),
            Step::ArcY => (xs, ys) = (xs | 1 << from.x(), ys | whole << to.y()),
        }
        index += 1;
    }
    while index > 0 && !path.is_empty() {
        index -= 1;
        let node = path[index];
        path[index].0 |=
            ((xs >> node.x() & 1) as u16 * Node::SNAP_X) | ((ys >> node.y() & 1) as u16 * Node::SNAP_Y);
    }
}
