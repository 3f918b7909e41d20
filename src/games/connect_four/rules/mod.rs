//! The board and the course of a game.

pub mod bits;
mod position;

pub use position::{Column, IllegalMove, MovesError, Outcome, Player, Position};
