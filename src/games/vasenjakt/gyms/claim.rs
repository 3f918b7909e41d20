//! A gym that the player has won, trained at or defends, and how long it holds out.

use super::rivals::Purpose;
use super::{Day, HOUR_MS};
use crate::games::vasenjakt::player::CreatureId;
use crate::games::vasenjakt::world::{Place, PlaceId};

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
    /// How far the clock has moved forward since.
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

    /// Rivals come after one or two days. Each level keeps them off for 12 hours more, and the player's defender
    /// for 12 to 36 by its strength.
    pub(crate) fn has_fallen(&self, defender_strength: Option<u16>) -> bool {
        let raid = 24 + i64::from(self.day.dice(self.gym, Purpose::Raid).below(25));
        let levels = 12 * i64::from(self.level - 1);
        let defence = defender_strength.map_or(0, |strength| 12 + i64::from(strength) * 24 / 200);
        self.age_ms >= (raid + levels + defence) * HOUR_MS
    }
}
