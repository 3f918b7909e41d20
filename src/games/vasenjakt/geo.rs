//! Positions and distances on the globe.

use serde::{Deserialize, Serialize};

pub(super) const EARTH_RADIUS: f64 = 6_371_008.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Metres(pub f64);

/// Milliseconds since 1970, UTC, by the device's clock, which may jump either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    pub(super) fn seconds_to(self, later: Moment) -> f64 {
        later.0.saturating_sub(self.0) as f64 / 1000.0
    }

    /// From 18:00 to 06:00, solar time.
    pub(super) fn is_night_at(self, at: LatLon) -> bool {
        !(6.0..18.0).contains(&(self.0 as f64 / 3_600_000.0 + at.lon / 15.0).rem_euclid(24.0))
    }
}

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

    /// Whether this is somewhere on the globe.
    pub fn is_valid(self) -> bool {
        self.lat.abs() <= 90.0 && self.lon.abs() <= 180.0
    }

    /// Degrees clockwise from north, from 0 up to 360.
    pub fn bearing_to(self, other: LatLon) -> f64 {
        let (from, to, across) = (self.lat.to_radians(), other.lat.to_radians(), (other.lon - self.lon).to_radians());
        let north = from.cos() * to.sin() - from.sin() * to.cos() * across.cos();
        (across.sin() * to.cos()).atan2(north).to_degrees().rem_euclid(360.0)
    }

    /// Where one arrives by setting out on a bearing.
    pub fn moved(self, bearing: f64, distance: Metres) -> LatLon {
        let (from, bearing, arc) = (self.lat.to_radians(), bearing.to_radians(), distance.0 / EARTH_RADIUS);
        let sine = from.sin() * arc.cos() + from.cos() * arc.sin() * bearing.cos();
        let across = (bearing.sin() * arc.sin() * from.cos()).atan2(arc.cos() - from.sin() * sine);
        let lon = (self.lon + across.to_degrees() + 180.0).rem_euclid(360.0) - 180.0;
        LatLon { lat: sine.clamp(-1.0, 1.0).asin().to_degrees(), lon }
    }

    /// Reads decimal degrees as maps print them: `59.33, 18.07`, `59,33 18,07` or `33.86° S, 151.21° E`.
    pub fn parse(text: &str) -> Option<LatLon> {
        let text = text.replace('−', "-").replace(['°', '(', ')', ';'], " ").to_ascii_uppercase();
        // Without a point anywhere, a comma between digits is a decimal comma, unless it is the only divider.
        let decimal_commas = !text.contains('.') && text.trim().contains(char::is_whitespace);
        let text = if decimal_commas { text.replace(", ", " ").replace(',', ".") } else { text.replace(',', " ") };
        let mut rest = text.as_str();
        let mut degrees = |positive: &[char], negative: &[char]| {
            rest = rest.trim_start();
            let end = rest.find(|c: char| !c.is_ascii_digit() && !"+-.".contains(c)).unwrap_or(rest.len());
            let value: f64 = rest[..end].parse().ok()?;
            let after = rest[end..].trim_start();
            rest = after.strip_prefix(positive).or(after.strip_prefix(negative)).unwrap_or(after);
            Some(if after.starts_with(negative) { -value.abs() } else { value })
        };
        let at = LatLon { lat: degrees(&['N'], &['S'])?, lon: degrees(&['E', 'O', 'Ö'], &['W', 'V'])? };
        (rest.trim().is_empty() && at.is_valid()).then_some(at)
    }
}
