//! How the rivals choose. A strategy is a function of the finished rounds, so it cannot peek.

use super::rounds::Symbol::{Paper, Rock, Scissors};
use super::rounds::{Outcome, ROUNDS, Round, Symbol, Throw};
use crate::common::seed::Dice;

/// A habit that can always be beaten once it is understood. "You" are the challenger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    AlwaysScissors,
    AlwaysRock,
    /// Rock or paper, but never three alike in a row.
    NeverScissors,
    /// Rock, scissors, paper, from anywhere in the cycle.
    Cycle,
    /// Your last move.
    Copy,
    /// Beats your last move.
    BeatLast,
    /// Rock, scissors, paper, paper, scissors, rock, from anywhere in the loop.
    ThereAndBack,
    /// Beats your move of two rounds ago.
    BeatSecondLast,
    /// Beats your most used move, and of equals the one used last.
    BeatFavourite,
    /// Keeps a move until it loses, then takes yours.
    KeepUntilBeaten,
    /// The symbol that neither showed, or the same again after a tie.
    Missing,
    /// In turn beats, copies and loses to your last move, from anywhere in the rotation.
    Rotation,
}

impl Strategy {
    /// Every symbol that can come next. Luck picks among them.
    pub fn choices(self, rounds: &[Round]) -> Vec<Symbol> {
        let only = |symbol| vec![symbol];
        match (self, rounds) {
            (Strategy::AlwaysScissors, _) => only(Scissors),
            (Strategy::AlwaysRock, _) => only(Rock),
            (Strategy::NeverScissors, [.., before, last]) if before.opponent == last.opponent => {
                only(if last.opponent == Rock { Paper } else { Rock })
            }
            (Strategy::NeverScissors, _) => vec![Rock, Paper],
            (Strategy::ThereAndBack, _) => continuations(&[Rock, Scissors, Paper, Paper, Scissors, Rock], rounds),
            (Strategy::Cycle, [.., last]) => only(last.opponent.shifted(1)),
            (Strategy::Copy, [.., last]) => only(last.perceived()),
            (Strategy::BeatLast, [.., last]) => only(last.perceived().counter()),
            (Strategy::BeatSecondLast, [.., before, _]) => only(before.perceived().counter()),
            (Strategy::BeatFavourite, [_, ..]) => favourite(rounds).map(Symbol::counter).into_iter().collect(),
            (Strategy::KeepUntilBeaten, [.., last]) => {
                only(if last.outcome() == Outcome::Win { last.perceived() } else { last.opponent })
            }
            // The three symbols sum to 0 modulo 3, and so do three of a kind.
            (Strategy::Missing, [.., last]) => {
                only(Rock.shifted(6 - last.perceived() as usize - last.opponent as usize))
            }
            // Beating, copying and losing are shifts of 2, 0 and 1: one more each round.
            (Strategy::Rotation, [.., before, last]) => {
                let last_shift = 3 + last.opponent as usize - before.perceived() as usize;
                only(last.perceived().shifted(last_shift + 1))
            }
            _ => Symbol::ALL.to_vec(),
        }
    }

    pub(crate) fn choose(self, rounds: &[Round], dice: &mut Dice) -> Symbol {
        *dice.pick(&self.choices(rounds)).expect("a strategy can always follow its own moves")
    }
}

/// The next symbol of a loop, for each starting point that fits the rounds so far.
fn continuations(pattern: &[Symbol], rounds: &[Round]) -> Vec<Symbol> {
    let at = |index: usize| pattern[index % pattern.len()];
    let fits = |start: &usize| rounds.iter().enumerate().all(|(index, round)| round.opponent == at(start + index));
    (0..pattern.len()).filter(fits).map(|start| at(start + rounds.len())).collect()
}

fn favourite(rounds: &[Round]) -> Option<Symbol> {
    let shown = || rounds.iter().map(|round| round.perceived());
    shown().max_by_key(|symbol| shown().filter(|other| other == symbol).count())
}

/// A whole duel between two strategies.
pub(in crate::games::riket) fn play_out(challenger: Strategy, opponent: Strategy, dice: &mut Dice) -> Vec<Round> {
    let (mut rounds, mut reversed) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let throw = Throw::Plain(challenger.choose(&reversed, dice));
        let round = Round { challenger: throw, opponent: opponent.choose(&rounds, dice) };
        rounds.push(round);
        reversed.push(round.reversed());
    }
    rounds
}
