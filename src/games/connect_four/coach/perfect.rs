//! Choosing a move: Dator Perfekt, and the defence in puzzles.

use serde::{Deserialize, Serialize};

use super::{Coach, Verdict, options};
use crate::common::seed::Dice;
use crate::games::connect_four::rules::{Column, Position, bits};
use crate::games::connect_four::solver::{Book, Bounds, Budget};

/// The nodes that a move first gets to show that it is as good as the best.
const FIRST_TRY_NODES: u64 = 10_000;

/// The nodes to spend on how soon the game ends. The verdict is never rationed. On a nearly empty board only a
/// quick end can be measured at all, and that takes few nodes.
fn distance_nodes(position: Position) -> u64 {
    match position.disc_count() {
        ..5 => 50_000,
        5..8 => 250_000,
        _ => 600_000,
    }
}

/// The answer to a move in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defence {
    pub column: Column,
    /// Whether the attacker can no longer win in the moves that are left, so that the attempt has failed.
    pub holds: bool,
}

impl Coach {
    /// A move that keeps the verdict: the quickest win or the slowest loss, as far as a fixed number of nodes
    /// can tell. The dice choose among equals. `None` if the game is over.
    pub fn perfect_move(&mut self, position: Position, dice: &mut Dice) -> Option<Column> {
        let mut options = options(position);
        dice.shuffle(&mut options);
        let bounds = self.assess(position, Bounds::UNKNOWN);
        self.choose(position, options, bounds)
    }

    /// The best answer to an attacker who has just moved and must win with `moves_left` more discs.
    /// `None` if the game is over.
    pub fn best_defence(&mut self, position: Position, moves_left: u8) -> Option<Defence> {
        let slowest_win = (22 - position.waiter().count_ones() as i32 - i32::from(moves_left)).max(1);
        let holds = self.solver.reaches(position, 1 - slowest_win, Budget::UNLIMITED) == Some(true);
        let bounds = if holds {
            self.assess(position, Bounds { lower: 1 - slowest_win, ..Bounds::UNKNOWN })
        } else {
            self.solver.narrow(position, Bounds { upper: -slowest_win, ..Bounds::UNKNOWN }, Budget::UNLIMITED)
        };
        Some(Defence { column: self.choose(position, options(position), bounds)?, holds })
    }

    /// The verdict, and as much of the score as is cheap.
    fn assess(&mut self, position: Position, bounds: Bounds) -> Bounds {
        let nodes = distance_nodes(position);
        let bounds = self.solver.narrow(position, bounds, self.solver.budget(nodes));
        let verdict = bounds.verdict().unwrap_or_else(|| self.solver.verdict(position));
        let bounds = bounds.and(verdict.into());
        // To resist, it is enough to know which moves lose soonest.
        if verdict == Verdict::Loss {
            self.solver.close_in(position, bounds, self.solver.budget(nodes / 2))
        } else {
            bounds
        }
    }

    /// An early one of `options` that is sure of the lower bound.
    fn choose(&mut self, position: Position, mut options: Vec<(Column, Position)>, bounds: Bounds) -> Option<Column> {
        if bounds.upper < 0 {
            self.put_stubborn_first(position, &mut options, bounds);
        }
        let mut nodes = FIRST_TRY_NODES;
        while !options.is_empty() {
            let mut undecided = Vec::new();
            for (column, next) in options {
                match self.solver.reaches(next, 1 - bounds.lower, self.solver.budget(nodes)) {
                    Some(false) => return Some(column),
                    Some(true) => {}
                    None => undecided.push((column, next)),
                }
            }
            options = undecided;
            nodes = nodes.saturating_mul(4);
        }
        None
    }

    /// Orders lost moves. A block comes first even when it is in vain. Where the distance is not known, so does
    /// the move that leaves the fewest winning replies in the book.
    fn put_stubborn_first(&mut self, position: Position, moves: &mut [(Column, Position)], bounds: Bounds) {
        let threats = bits::winning_cells(position.waiter(), position.filled());
        let use_book = !bounds.is_exact() && position.disc_count() + 2 <= Book::DISCS;
        moves.sort_by_cached_key(|&(column, next)| {
            let wins =
                |&(_, after): &(Column, Position)| self.solver.reaches(after, 0, self.solver.budget(0)) != Some(true);
            let winning_replies = if use_book { options(next).into_iter().filter(wins).count() } else { 0 };
            (position.landing(column) & threats == 0, winning_replies)
        });
    }
}
