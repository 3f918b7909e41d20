//! Keeps the creature in its place in the room while the device turns.

use std::f64::consts::{PI, TAU};

use super::stage::Point;

/// How far the scene may slide up or down. Beyond that it follows the device, because players read the map with
/// the phone flat and only then raise it.
const TILT_ROOM: f64 = 0.1;

/// Where the screen faces, in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facing {
    /// Grows as the player turns left.
    heading: f64,
    /// Grows as the camera is raised.
    pitch: f64,
}

impl Facing {
    /// From the angles of a `deviceorientation` event and the screen's own rotation, all in degrees.
    ///
    /// `alpha` alone will not do: with the phone upright it leaps as `gamma` does. The screen's rightward edge
    /// stays level whether the phone is flat or upright, so the heading is taken from that.
    pub fn from_angles(alpha: f64, beta: f64, gamma: f64, screen: f64) -> Facing {
        let [(sin_a, cos_a), (sin_b, cos_b), (sin_g, cos_g), (sin_s, cos_s)] =
            [alpha, beta, gamma, screen].map(|degrees| degrees.to_radians().sin_cos());
        let east = cos_s * (cos_a * cos_g - sin_a * sin_b * sin_g) + sin_s * sin_a * cos_b;
        let north = cos_s * (sin_a * cos_g + cos_a * sin_b * sin_g) - sin_s * cos_a * cos_b;
        Facing { heading: north.atan2(east), pitch: (-cos_b * cos_g).asin() }
    }
}

/// The direction in which the creature stands. It is straight ahead until the first reading, and so for good on a
/// device that gives none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Anchor {
    last: Option<Facing>,
    shift: Point,
}

impl Anchor {
    pub fn turn_to(&mut self, facing: Facing) {
        if let Some(last) = self.last.replace(facing) {
            self.shift.x = shortest_turn(self.shift.x + facing.heading - last.heading);
            self.shift.y = (self.shift.y + facing.pitch - last.pitch).clamp(-TILT_ROOM, TILT_ROOM);
        }
    }

    /// How far the scene has slid across the screen.
    pub fn shift(&self) -> Point {
        self.shift
    }
}

/// The same turn, between half a circle left and half a circle right.
pub(super) fn shortest_turn(radians: f64) -> f64 {
    (radians + PI).rem_euclid(TAU) - PI
}
