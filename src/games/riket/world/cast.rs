//! The slots for rivals, and what a rival is in one game.

use super::site::Site;
use crate::games::riket::duel::{Flaw, Strategy};

enum_with_ids! {
    /// A rival for Robin's hand. In any kingdom they have the portrait of the classic rival of this name.
    Who {
        Beggar = "beggar",
        Rocker = "rocker",
        OneEye = "one-eye",
        Miller = "miller",
        Jester = "jester",
        Guard = "guard",
        Priest = "priest",
        OldMan = "old-man",
        Taxman = "taxman",
        Gambler = "gambler",
        Collector = "collector",
        Champion = "champion",
    }
}

/// What is the same about a classic rival in every game.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub strategy: Strategy,
    pub flaw: Flaw,
    pub stake: u32,
    /// Coins at the start.
    pub coins: u32,
    /// Where they start, and tend to return.
    pub haunt: Site,
}

/// Coins, never fewer than none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purse(u32);

impl Purse {
    pub fn coins(self) -> u32 {
        self.0
    }

    pub fn add(&mut self, coins: u32) {
        self.0 = self.0.saturating_add(coins);
    }

    /// Takes out this many coins, or all if there are fewer, and says how many that was.
    pub fn take(&mut self, coins: u32) -> u32 {
        let taken = coins.min(self.0);
        self.0 -= taken;
        taken
    }
}

/// A rival in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Character {
    pub who: Who,
    pub purse: Purse,
}
