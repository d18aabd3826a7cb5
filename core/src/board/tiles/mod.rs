//! The pieces that a board is cut into, each a small value that can be compared and painted.

mod cell;
mod clue;
mod corner;
mod miniature;

pub(super) use cell::CellTile;
pub(super) use clue::{ClueNumber, ClueStyle, ClueTile};
pub(super) use corner::CornerTile;
pub(crate) use miniature::{Miniature, PictureRow};
