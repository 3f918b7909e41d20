//! What the game asks of the solver: a perfect opponent, hints, reviews and puzzles.
//!
//! [`Coach`] searches, and belongs in the worker. The other types are plain data, and the page can use them
//! without linking the search.

mod hint;
mod perfect;
mod puzzle;
mod review;

pub use hint::Hint;
pub use perfect::Defence;
pub use puzzle::Puzzle;
pub use review::{Finding, Mistake, Review};

use super::rules::{Column, Position};
use super::solver::{Book, Solver};
pub use super::solver::{DamagedBook, Verdict};

/// A solver with a large table. Keep it between jobs, since each job speeds up the next.
pub struct Coach {
    solver: Solver,
}

impl Default for Coach {
    /// Takes 64 MiB for the table, or less if that cannot be had.
    fn default() -> Coach {
        Coach::with_table(Solver::TABLE_BYTES)
    }
}

impl Coach {
    pub fn with_table(bytes: usize) -> Coach {
        Coach { solver: Solver::new(bytes) }
    }

    pub fn score(&mut self, position: Position) -> i32 {
        self.solver.score(position)
    }

    /// Opens `book.bin`. Without it the answers are as right, but slow in the opening.
    pub fn load_book(&mut self, bytes: &[u8]) -> Result<(), DamagedBook> {
        self.solver.use_book(Book::decode(bytes)?);
        Ok(())
    }
}

/// Each legal move with the position after it, from the centre outwards.
fn options(position: Position) -> Vec<(Column, Position)> {
    let columns = [3, 2, 4, 1, 5, 0, 6].map(|index| Column::ALL[index]);
    columns.into_iter().filter_map(|column| Some((column, position.play(column).ok()?))).collect()
}
