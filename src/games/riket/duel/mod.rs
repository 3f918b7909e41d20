//! The two ways to win coins: ten rounds of rock-paper-scissors, and tic-tac-toe.

mod habit;
mod rounds;
mod strategy;
mod tic_tac_toe;
mod wording;

pub(super) use habit::play_out;
#[cfg(feature = "page")]
pub(super) use habit::{Condition, Move, Pattern, Rule};
pub use habit::{Habit, Level};
pub use rounds::{Outcome, ROUNDS, Round, Score, Symbol, Throw, decided};
pub use strategy::Strategy;
pub use tic_tac_toe::{Board, Flaw, Mark, Square};
pub(super) use wording::{MOST_RULES, Muddle};
