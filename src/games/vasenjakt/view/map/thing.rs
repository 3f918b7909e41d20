//! A creature, stop or gym.

use crate::games::vasenjakt::geo::{LatLon, Metres};
use crate::games::vasenjakt::gyms;
use crate::games::vasenjakt::world::{Place, Spawn, Standing};

#[derive(Clone, PartialEq)]
pub enum Thing {
    Creature(Spawn),
    Stop(Place),
    Gym(Place),
}

impl From<Place> for Thing {
    fn from(place: Place) -> Thing {
        if place.is_gym { Thing::Gym(place) } else { Thing::Stop(place) }
    }
}

impl Thing {
    pub fn at(&self) -> LatLon {
        match self {
            Thing::Creature(spawn) => spawn.at,
            Thing::Stop(place) | Thing::Gym(place) => place.at,
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Thing::Creature(_) => "creature",
            Thing::Stop(_) => "stop",
            Thing::Gym(_) => "gym",
        }
    }

    /// Changes whenever what is drawn once for the thing must be drawn again.
    pub fn key(&self) -> String {
        let id = match self {
            Thing::Creature(spawn) => spawn.roll,
            Thing::Stop(place) | Thing::Gym(place) => place.id.0,
        };
        format!("{}-{id:x}-{:x}", self.kind(), self.at().lat.to_bits())
    }

    pub fn reach(&self, standing: Standing) -> Metres {
        match self {
            Thing::Creature(_) => standing.reach,
            Thing::Stop(place) | Thing::Gym(place) => gyms::reach_of(place, standing),
        }
    }
}
