//! What the map screen remembers on a device. A real position is never part of it.

use serde::{Deserialize, Serialize};

use super::town;
use crate::common::save::{Save, SaveError};
use crate::games::vasenjakt::geo::LatLon;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outing {
    /// Where the first release left the practice avatar. The save that it belongs to takes it over.
    pub practice_at: LatLon,
    pub prefers_list: bool,
}

impl Default for Outing {
    fn default() -> Outing {
        Outing { practice_at: town::START, prefers_list: false }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedOuting {
    lat: f64,
    lon: f64,
    list: bool,
}

impl Save for Outing {
    const KIND: &'static str = "vasenjakt-outing";
    const VERSION: u32 = 1;
    type Saved = SavedOuting;

    fn to_saved(&self) -> SavedOuting {
        SavedOuting { lat: self.practice_at.lat, lon: self.practice_at.lon, list: self.prefers_list }
    }

    fn from_saved(SavedOuting { lat, lon, list }: SavedOuting) -> Result<Outing, SaveError> {
        let practice_at = LatLon { lat, lon };
        practice_at.is_valid().then_some(Outing { practice_at, prefers_list: list }).ok_or(SaveError::AgainstRules)
    }
}
