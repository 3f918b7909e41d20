//! The way through a whole deck, board by board. A pair that was missed comes back.

use super::deal::{Deal, pairs_of};
use super::{Face, Setup};
use crate::common::seed::Dice;

/// So that a hard word cannot keep a child at the table for ever.
const MOST_RETURNS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Card {
    pair: [Face; 2],
    returns: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Practice {
    waiting: Vec<Card>,
    /// The first pairs of the board. Pairs that are done fill the rest of it.
    on_table: Vec<Card>,
    done: Vec<Card>,
    dice: Dice,
}

impl Practice {
    pub fn new(setup: &Setup) -> Option<Practice> {
        let pairs = pairs_of(&setup.faces().deck().filter(|_| setup.is_practice())?);
        let mut waiting: Vec<Card> = pairs.into_iter().map(|pair| Card { pair, returns: 0 }).collect();
        let mut dice = setup.seed().dice("memory practice");
        dice.shuffle(&mut waiting);
        Some(Practice { waiting, on_table: Vec::new(), done: Vec::new(), dice })
    }

    pub fn deal(&mut self, pairs: usize) -> Deal {
        self.on_table = self.waiting.drain(..pairs.min(self.waiting.len())).collect();
        let board = self.on_table.iter().chain(&self.done).take(pairs).map(|card| card.pair.clone());
        Deal::of(board.collect(), &mut self.dice)
    }

    /// Ends a board. `missed` tells for each of its pairs. Says whether another board follows.
    pub fn close_board(&mut self, missed: &[bool]) -> bool {
        for (card, &was_missed) in std::mem::take(&mut self.on_table).into_iter().zip(missed) {
            if was_missed && card.returns < MOST_RETURNS {
                // After a board of others, where there are that many.
                self.waiting.insert(missed.len().min(self.waiting.len()), Card { returns: card.returns + 1, ..card });
            } else {
                self.done.push(card);
            }
        }
        !self.waiting.is_empty()
    }

    /// How many pairs are done, and how many the deck has.
    pub fn progress(&self) -> (usize, usize) {
        (self.done.len(), self.done.len() + self.on_table.len() + self.waiting.len())
    }
}
