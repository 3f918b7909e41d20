//! The two ways to win coins: ten rounds of rock-paper-scissors, and tic-tac-toe.

mod rounds;
mod strategy;
mod tic_tac_toe;

pub use rounds::{Outcome, ROUNDS, Round, Score, Symbol, Throw, decided};
pub use strategy::Strategy;
pub(super) use strategy::play_out;
pub use tic_tac_toe::{Board, Flaw, Mark, Square};
