//! The day, which seeds all that the rivals do.

use crate::common::seed::Dice;
use crate::games::vasenjakt::geo::Moment;
use crate::games::vasenjakt::world::PlaceId;

pub const HOUR_MS: i64 = 3_600_000;
pub const DAY_MS: i64 = 24 * HOUR_MS;

/// Days since 1970, UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub i64);

impl Day {
    pub fn of(moment: Moment) -> Day {
        Day(moment.0.div_euclid(DAY_MS))
    }

    pub(super) fn begins(self) -> Moment {
        Moment(self.0.saturating_mul(DAY_MS))
    }

    pub(super) fn dice(self, gym: PlaceId, purpose: Purpose) -> Dice {
        Dice::new(&[gym.0, self.0 as u64, purpose as u64])
    }
}

pub(super) enum Purpose {
    Team,
    Level,
    Roster,
    Raiders,
    Raid,
    Guest,
}
