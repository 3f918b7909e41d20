//! Which creature a block has at a moment.

use super::island;
use super::spots::{Habitat, Spawn, SpawnId};
use crate::common::seed::Dice;
use crate::games::vasenjakt::geo::{LatLon, Moment};

/// How long a creature stays.
pub const SLOT_MS: i64 = 15 * 60_000;
/// How often a block has a creature. This sets how long a walk it takes to reach the gyms' level.
const OCCUPIED_PERCENT: u32 = 50;

pub fn spawn(block: u64, nests: &[(LatLon, Habitat)], now: Moment) -> Option<Spawn> {
    // Each block keeps its own time, so that creatures come and go one by one.
    let offset = i64::from(Dice::new(&[block]).below(SLOT_MS as u32));
    let slot = now.0.saturating_sub(offset).div_euclid(SLOT_MS);
    let arrives = slot.saturating_mul(SLOT_MS).saturating_add(offset);
    let mut dice = Dice::new(&[block, slot.cast_unsigned()]);
    let roll = dice.bits();
    let (at, habitat) = *dice.pick(nests)?;
    // The practice town is small, and a newcomer there must never find it empty.
    if !dice.chance(OCCUPIED_PERCENT) && !island::contains(at) {
        return None;
    }
    let night = Moment(arrives).is_night_at(at);
    let leaves = Moment(arrives.saturating_add(SLOT_MS));
    Some(Spawn { id: SpawnId { cell: block, slot }, at, habitat, night, roll, leaves })
}
