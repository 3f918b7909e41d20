//! The twelve rivals: how they play, what they own and where they belong. Their words are in `text::people`.

use super::site::Site;
use crate::games::riket::duel::{Flaw, Strategy};

enum_with_ids! {
    /// A rival for Robin's hand, from the easiest to the hardest.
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

/// What is the same about a rival in every game.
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

impl Who {
    pub fn profile(self) -> Profile {
        let (strategy, flaw, stake, coins, haunt) = match self {
            Who::Beggar => (Strategy::AlwaysScissors, Flaw::TakesFirstFree, 1, 7, Site::Street),
            Who::Rocker => (Strategy::AlwaysRock, Flaw::MissesColumns, 2, 10, Site::Market),
            Who::OneEye => (Strategy::NeverScissors, Flaw::MissesDiagonals, 3, 12, Site::Tavern),
            Who::Miller => (Strategy::Cycle, Flaw::TakesFirstFree, 4, 16, Site::Mill),
            Who::Jester => (Strategy::Copy, Flaw::Mirrors, 5, 20, Site::Castle),
            Who::Guard => (Strategy::BeatLast, Flaw::MissesDiagonals, 6, 24, Site::Gate),
            Who::Priest => (Strategy::ThereAndBack, Flaw::LovesEdges, 8, 30, Site::Church),
            Who::OldMan => (Strategy::BeatSecondLast, Flaw::MissesColumns, 10, 36, Site::Bridge),
            Who::Taxman => (Strategy::BeatFavourite, Flaw::LovesEdges, 12, 48, Site::Market),
            Who::Gambler => (Strategy::KeepUntilBeaten, Flaw::LovesCorners, 15, 55, Site::Tavern),
            Who::Collector => (Strategy::Missing, Flaw::LovesCorners, 20, 75, Site::Garden),
            Who::Champion => (Strategy::Rotation, Flaw::CentreThenCorners, 25, 95, Site::Arena),
        };
        Profile { strategy, flaw, stake, coins, haunt }
    }

    /// The three whose strategies this one can gossip about. Everyone is known by three.
    pub fn acquaintances(self) -> [Who; 3] {
        [4, 7, 10].map(|step| Who::ALL[(self as usize + step) % Who::ALL.len()])
    }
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

/// A rival in one game. The name and the description are those of [`Who`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Character {
    pub who: Who,
    pub purse: Purse,
}

impl Character {
    pub fn new(who: Who) -> Character {
        Character { who, purse: Purse(who.profile().coins) }
    }
}
