//! The gyms' part of a saved player.

use serde::{Deserialize, Serialize};

use super::gyms::{GymRecord, Raid};
use super::saved::require;
use super::{CreatureId, Player};
use crate::common::save::SaveError;
use crate::games::vasenjakt::gyms::{AWARD_WAIT_MS, Claim, DAY_MS, Day, Gym, OPENING_LEVEL, Team};
use crate::games::vasenjakt::world::PlaceId;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedGyms {
    team: Option<Team>,
    claims: Vec<SavedClaim>,
    /// Cell, team and milliseconds left.
    raids: Vec<(u64, Team, i64)>,
    award_wait_ms: i64,
    battles: u32,
    gyms_won: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedClaim {
    cell: u64,
    name: Option<String>,
    level: u8,
    defender: Option<u32>,
    won: bool,
    day: i64,
    age_ms: i64,
}

impl From<&GymRecord> for SavedGyms {
    fn from(record: &GymRecord) -> SavedGyms {
        let claim = |claim: &Claim| SavedClaim {
            cell: claim.gym.0,
            name: claim.name.clone(),
            level: claim.level,
            defender: claim.defender.map(|id| id.0),
            won: claim.won,
            day: claim.day.0,
            age_ms: claim.age_ms,
        };
        SavedGyms {
            team: record.team,
            claims: record.claims.iter().map(claim).collect(),
            raids: record.raids.iter().map(|raid| (raid.gym.0, raid.by, raid.left_ms)).collect(),
            award_wait_ms: record.award_wait_ms,
            battles: record.battles,
            gyms_won: record.gyms_won,
        }
    }
}

impl From<SavedGyms> for GymRecord {
    fn from(saved: SavedGyms) -> GymRecord {
        let claim = |claim: SavedClaim| Claim {
            gym: PlaceId(claim.cell),
            name: claim.name,
            level: claim.level,
            defender: claim.defender.map(CreatureId),
            won: claim.won,
            day: Day(claim.day),
            age_ms: claim.age_ms,
        };
        GymRecord {
            team: saved.team,
            claims: saved.claims.into_iter().map(claim).collect(),
            raids: saved
                .raids
                .into_iter()
                .map(|(cell, by, left_ms)| Raid { gym: PlaceId(cell), by, left_ms })
                .collect(),
            award_wait_ms: saved.award_wait_ms,
            battles: saved.battles,
            gyms_won: saved.gyms_won,
        }
    }
}

impl Player {
    pub(super) fn check_gyms(&self) -> Result<(), SaveError> {
        let record = &self.gyms;
        require(if record.team.is_some() { self.level() >= OPENING_LEVEL } else { *record == GymRecord::default() })?;
        require((0..=AWARD_WAIT_MS).contains(&record.award_wait_ms))?;
        require(record.raids.iter().all(|raid| (1..=DAY_MS).contains(&raid.left_ms) && Some(raid.by) != record.team))?;
        require(record.claims.iter().all(|claim| {
            (1..=Gym::TOP_LEVEL).contains(&claim.level)
                && claim.age_ms >= 0
                && claim.name.as_ref().is_none_or(|name| name.chars().count() <= Claim::NAME_LIMIT)
                && claim.defender.is_none_or(|id| self.creature(id).is_some())
        }))?;
        let gyms = record.claims.iter().map(|claim| claim.gym.0).chain(record.raids.iter().map(|raid| raid.gym.0));
        require(all_differ(gyms.collect()))?;
        require(all_differ(record.claims.iter().filter_map(|claim| Some(claim.defender?.0.into())).collect()))
    }
}

fn all_differ(mut numbers: Vec<u64>) -> bool {
    numbers.sort_unstable();
    numbers.windows(2).all(|pair| pair[0] != pair[1])
}
