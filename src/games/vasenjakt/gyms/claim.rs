//! A gym that the player has won, trained at or defends, and how long it holds out.

use super::day::{DAY_MS, Day, HOUR_MS, Purpose};
use crate::games::vasenjakt::creature::CreatureId;
use crate::games::vasenjakt::geo::Moment;
use crate::games::vasenjakt::world::{Place, PlaceId};

/// The start of 2020. A clock that shows less has lost its time, as after a flat battery.
const EARLIEST_SET_CLOCK: Moment = Moment(1_577_836_800_000);

/// The player's mark on a gym. It keeps the gym in the team's hands until rivals come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub gym: PlaceId,
    pub name: Option<String>,
    pub level: u8,
    pub defender: Option<CreatureId>,
    /// Taken in battle, and not found in the team's hands.
    pub(crate) won: bool,
    /// The day it began, which seeds its team mates and the raid that ends it.
    pub(crate) day: Day,
    /// The time since, as `follow_clock` counts it.
    pub(crate) age_ms: i64,
}

impl Claim {
    pub(crate) const NAME_LIMIT: usize = 80;

    pub(crate) fn new(place: &Place, day: Day, level: u8) -> Claim {
        let name = place.name.as_ref().map(|name| name.chars().take(Claim::NAME_LIMIT).collect());
        Claim { gym: place.id, name, level, defender: None, won: false, day, age_ms: 0 }
    }

    /// Whether it counts towards the award.
    pub(crate) fn is_held(&self) -> bool {
        self.won || self.defender.is_some()
    }

    /// Ages the claim as the clock moves. A clock that is set back takes the age with it, so that a wrong time and its
    /// correction cancel out.
    pub(crate) fn follow_clock(&mut self, from: Moment, to: Moment) {
        let first_day = self.day.begins();
        let was_never_set = first_day.max(from) < EARLIEST_SET_CLOCK && to >= EARLIEST_SET_CLOCK;
        let was_before_claim = from.0.saturating_sub(self.age_ms) < first_day.0 && to >= first_day.max(from);
        if was_before_claim {
            // The hour at which the claim began is not kept, so the player gets the benefit of the doubt.
            self.age_ms = self.age_ms.max(to.0.saturating_sub(first_day.0).saturating_sub(DAY_MS));
        } else if !was_never_set {
            self.age_ms = self.age_ms.saturating_add(to.0.saturating_sub(from.0)).max(0);
        }
    }

    /// Rivals come after one or two days. Each level keeps them off for 12 hours more, and the player's defender
    /// for 12 to 36 by its strength.
    pub(crate) fn has_fallen(&self, defender_strength: Option<u16>) -> bool {
        let raid = 24 + i64::from(self.day.dice(self.gym, Purpose::Raid).below(25));
        let levels = 12 * i64::from(self.level - 1);
        let defence = defender_strength.map_or(0, |strength| 12 + i64::from(strength) * 24 / 200);
        self.age_ms >= (raid + levels + defence) * HOUR_MS
    }
}
