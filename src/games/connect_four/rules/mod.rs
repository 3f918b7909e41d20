//! The board and the course of a game.

pub mod bits;
mod game;
mod link;
mod position;
mod seat;
mod table;

pub use game::{Disc, Game};
pub use link::LinkError;
pub use position::{Column, IllegalMove, MovesError, Outcome, Player, Position};
pub use seat::{Level, Seat, Seats};
pub use table::Table;
