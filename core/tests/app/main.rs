//! The whole core, driven through its public API as a frontend drives it.

mod board;
mod colours;
mod controls;
mod drawing;
mod editor;
mod fit;
mod guest;
mod hand;
mod monkey;
mod reading;
mod rig;
mod screens;
mod shelf;
mod strict;
mod whole_games;
