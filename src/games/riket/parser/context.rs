//! The situation that gives a clause its meaning.

use super::memory::Memory;
use crate::common::lang::Lang;
use crate::games::riket::game::{Game, Target};

/// What a clause is read against.
pub struct Context<'a> {
    pub game: &'a Game,
    pub memory: &'a Memory,
    pub lang: Lang,
    /// What a word stands for if the game has printed it.
    pub mentioned: &'a dyn Fn(&str) -> Option<Target>,
}
