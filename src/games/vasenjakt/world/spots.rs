//! What stands on the map.

use serde::{Deserialize, Serialize};

use crate::games::vasenjakt::geo::{LatLon, Moment};

/// A place's S2 level 17 cell. Feature ids differ between tile makers; cells do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlaceId(pub u64);

/// A stop or a gym.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub id: PlaceId,
    pub at: LatLon,
    /// The name on the map, where there is one.
    pub name: Option<String>,
    pub is_gym: bool,
}

/// The terrain that decides which species appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Habitat {
    Town,
    Park,
    Forest,
    Water,
    Field,
}

/// One appearance of a creature: a cell in a time slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SpawnId {
    pub cell: u64,
    pub slot: i64,
}

/// A wild creature on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spawn {
    pub id: SpawnId,
    pub at: LatLon,
    pub habitat: Habitat,
    /// By solar time at that longitude, so that time zones do not matter.
    pub night: bool,
    /// Decides the species and the individual.
    pub roll: u64,
    pub leaves: Moment,
}
