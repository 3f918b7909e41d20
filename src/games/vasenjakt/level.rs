//! A player's level, and the experience that it takes.

/// A player's level, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(pub u32);

impl Level {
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
