//! What each column leads to.

use serde::{Deserialize, Serialize};

use super::{Coach, Verdict, options};
use crate::games::connect_four::rules::{Column, Position};
use crate::games::connect_four::solver::Bounds;

/// The nodes that each column gets in each round of looking for distances. Cheap columns thus come first.
const ROUNDS: [u64; 3] = [30_000, 300_000, 3_000_000];
/// With fewer discs than this the last round would rarely finish, and only drain the battery.
const LAST_ROUND_DISCS: u8 = 5;

/// The result for the side to move if it plays `column`, and both sides then play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub column: Column,
    pub verdict: Verdict,
    /// How many more discs the winner needs, once that is known. A move that makes four is a win in 1.
    pub moves: Option<u8>,
}

impl Coach {
    /// Reports a verdict for each open column. Then it reports wins and losses again with their distances,
    /// except those that would take more than about a second each, as in the opening.
    pub fn hints(&mut self, position: Position, report: &mut dyn FnMut(Hint)) {
        let mut unmeasured = Vec::new();
        for (column, next) in options(position) {
            let reply = self.solver.verdict(next);
            report(Hint { column, verdict: -reply, moves: None });
            if reply != Verdict::Draw {
                unmeasured.push((column, next, Bounds::from(reply)));
            }
        }
        let rounds = ROUNDS.len() - usize::from(position.disc_count() < LAST_ROUND_DISCS);
        for &nodes in &ROUNDS[..rounds] {
            unmeasured.retain_mut(|(column, next, bounds)| {
                *bounds = self.solver.narrow(*next, *bounds, self.solver.budget(nodes));
                if bounds.is_exact() {
                    let score = -bounds.lower;
                    let winner = if score > 0 { position.mover() } else { position.waiter() };
                    let moves = 22 - score.unsigned_abs() - winner.count_ones();
                    report(Hint { column: *column, verdict: Verdict::of(score), moves: Some(moves as u8) });
                }
                !bounds.is_exact()
            });
        }
    }
}
