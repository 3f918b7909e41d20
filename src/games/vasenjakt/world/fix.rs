//! One reading of the device's position.

use crate::games::vasenjakt::geo::{LatLon, Metres, Moment};

/// One reading from the device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fix {
    pub at: LatLon,
    pub accuracy: Metres,
    pub time: Moment,
}

impl Fix {
    pub(super) fn is_sound(self) -> bool {
        // Receivers that have no position sometimes report 0, 0.
        self.at.is_valid() && self.at != (LatLon { lat: 0.0, lon: 0.0 }) && self.accuracy.0 >= 0.0
    }

    pub(super) fn metres_to(self, other: Fix) -> f64 {
        self.at.distance_to(other.at).0
    }

    pub(super) fn seconds_to(self, later: Fix) -> f64 {
        self.time.seconds_to(later.time)
    }
}

/// A speed in metres per second.
pub(super) const fn km_per_hour(speed: f64) -> f64 {
    speed / 3.6
}
