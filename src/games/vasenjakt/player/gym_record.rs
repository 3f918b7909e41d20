//! What the player has done at gyms.

use crate::games::vasenjakt::gyms::{Claim, Day, Team};
use crate::games::vasenjakt::world::PlaceId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct GymRecord {
    pub team: Option<Team>,
    pub claims: Vec<Claim>,
    pub raids: Vec<Raid>,
    pub award_wait_ms: i64,
    /// Battles that have been settled. It numbers them, so that none is settled twice.
    pub battles: u32,
    pub gyms_won: u32,
    /// The gym that is on the screen, and the day on which it opened. It is not saved.
    pub open: Option<(PlaceId, Day)>,
}

/// A gym that rivals have just taken from the player. They keep it for a day, whoever else's turn it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Raid {
    pub gym: PlaceId,
    pub by: Team,
    pub left_ms: i64,
    /// The claim that fell, in case the clock that felled it turns out to be wrong.
    pub fallen: Option<Claim>,
}

impl GymRecord {
    pub fn live_and_fallen_claims(&self) -> impl Iterator<Item = &Claim> {
        self.claims.iter().chain(self.raids.iter().filter_map(|raid| raid.fallen.as_ref()))
    }
}
