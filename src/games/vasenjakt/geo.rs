//! Positions and distances on the globe.

use serde::{Deserialize, Serialize};

const EARTH_RADIUS: f64 = 6_371_008.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Metres(pub f64);

/// Milliseconds since 1970, UTC, by the device's clock, which may jump either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

/// A position in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LatLon {
    pub lat: f64,
    pub lon: f64,
}

impl LatLon {
    pub fn distance_to(self, other: LatLon) -> Metres {
        let half_sine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
        let haversine = half_sine(other.lat - self.lat)
            + self.lat.to_radians().cos() * other.lat.to_radians().cos() * half_sine(other.lon - self.lon);
        Metres(2.0 * EARTH_RADIUS * haversine.sqrt().min(1.0).asin())
    }
}
