//! What comes of reading a clause: commands, or the reason why there are none.

use super::sense::Aside;
use crate::games::riket::game::{Act, Command, Refusal, Target};

/// No commands at all means that the clause was only politeness.
pub type Meaning = Result<Vec<Command>, Snag>;

/// What a clause was taken to mean.
#[derive(Clone)]
pub struct Reading {
    pub meaning: Meaning,
    pub remarks: Vec<Remark>,
}

/// Why a clause gave no command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Snag {
    TooLong,
    Unknown(String),
    /// Every word was known, but none asked for anything.
    Nothing,
    Question(Question, Vec<Command>),
    /// There is nobody or nothing here to do that to.
    NoTarget(Act),
    /// It would be refused whatever the target.
    Refused(Refusal),
    NoSuchSquare,
    NoOffer,
    Declined,
    NothingToRepeat,
    Aside(Aside),
}

impl Snag {
    pub(in crate::games::riket) fn wants_suggestions(&self) -> bool {
        !matches!(self, Snag::Question(..) | Snag::Refused(_) | Snag::Declined | Snag::NoSuchSquare)
    }
}

/// What the game needs to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whom, what or where?
    Target(Act),
    /// What about them?
    Act(Target),
    /// Which of these did a typo mean?
    Meaning,
}

/// A liberty that the parser took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Corrected { typed: String, meant: String },
    Skipped(String),
}
