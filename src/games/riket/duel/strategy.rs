//! The twelve classic habits by name. Their rules are in the classic kingdom's file.

/// The habit of each classic rival, in the order of `Who`. "You" are the challenger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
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
