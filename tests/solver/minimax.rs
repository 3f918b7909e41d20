//! The plainest solver there is, to hold the real one against, and late positions for it to solve.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use proptest::prelude::*;
use spelhyllan::common::seed::Dice;
use spelhyllan::games::connect_four::rules::Position;

use crate::children;

/// Minimax with a memory and no pruning.
#[derive(Default)]
pub struct Minimax(HashMap<Position, i32>);

impl Minimax {
    pub fn score(&mut self, position: Position) -> i32 {
        if position.is_won() {
            return position.waiter().count_ones() as i32 - 22;
        }
        if can_win_at_once(position) {
            return 21 - position.mover().count_ones() as i32;
        }
        if let Some(&score) = self.0.get(&position) {
            return score;
        }
        let score = children(position).map(|(_, next)| -self.score(next)).max().unwrap_or(0);
        self.0.insert(position, score);
        score
    }
}

pub fn can_win_at_once(position: Position) -> bool {
    children(position).any(|(_, next)| next.is_won())
}

/// The moves of a random game in which nobody can ever win at once.
pub fn quiet_game(discs: RangeInclusive<usize>) -> impl Strategy<Value = String> {
    (any::<u64>(), discs).prop_map(|(seed, discs)| {
        let mut dice = Dice::new(&[seed]);
        let (mut position, mut moves) = (Position::EMPTY, String::new());
        while moves.len() < discs {
            let quiet: Vec<_> = children(position).filter(|&(_, next)| !can_win_at_once(next)).collect();
            (position, moves) = match dice.pick(&quiet) {
                Some(&(column, next)) => (next, format!("{moves}{}", column.number())),
                None => (Position::EMPTY, String::new()),
            };
        }
        moves
    })
}
