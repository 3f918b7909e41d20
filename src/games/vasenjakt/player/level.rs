//! Experience and levels.

use super::{Item, News, Player};

/// A player's level, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(pub u32);

impl Level {
    /// What each new level puts in the backpack.
    pub const GIFT: [(Item, u32); 3] = [(Item::Ball, 5), (Item::Food, 3), (Item::Potion, 2)];

    /// Each level takes a thousand more than the one before: 1, 3, 6, 10 thousand and so on.
    pub fn at(xp: u32) -> Level {
        Level((1 + 8 * (xp / 1000)).isqrt().div_ceil(2))
    }

    /// The XP at which this level begins.
    pub fn xp(self) -> u32 {
        self.0.saturating_mul(self.0.saturating_sub(1)).saturating_mul(500)
    }

    pub fn next(self) -> Level {
        Level(self.0 + 1)
    }
}

impl Player {
    pub fn xp(&self) -> u32 {
        self.xp
    }

    pub fn level(&self) -> Level {
        Level::at(self.xp)
    }

    /// How far the player has come towards the next level, from 0 to 1.
    pub fn level_share(&self) -> f64 {
        let (from, to) = (self.level().xp(), self.level().next().xp());
        f64::from(self.xp - from) / f64::from(to - from)
    }

    pub(super) fn earn_xp(&mut self, xp: u32) {
        let before = self.level();
        self.xp = self.xp.saturating_add(xp);
        for level in before.next().0..=self.level().0 {
            for (item, count) in Level::GIFT {
                self.bag.add(item, count);
            }
            self.announce(News::LevelUp(Level(level)));
        }
    }
}
