//! Walking in a straight line, which is each leg of a practice walk.

use super::island;
use super::standing::Standing;
use crate::games::vasenjakt::geo::{LatLon, Metres};

/// As with a good fix outdoors.
const ACCURACY: Metres = Metres(5.0);
/// Web Mercator maps end a little beyond this.
const HIGHEST_LATITUDE: f64 = 85.0;

/// How fast the avatar goes. Even the slowest is brisk, because a desk has no scenery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Walk,
    Run,
    Dash,
}

impl Pace {
    pub fn metres_per_second(self) -> f64 {
        match self {
            Pace::Walk => 11.0,
            Pace::Run => 20.0,
            Pace::Dash => 50.0,
        }
    }

    /// The next pace up, and after the fastest the slowest.
    pub fn next(self) -> Pace {
        match self {
            Pace::Walk => Pace::Run,
            Pace::Run => Pace::Dash,
            Pace::Dash => Pace::Walk,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Course {
    To(LatLon),
    Bearing(f64),
}

/// An avatar that goes where it is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroll {
    at: LatLon,
    course: Option<Course>,
    pub pace: Pace,
}

impl Stroll {
    pub fn new(at: LatLon) -> Stroll {
        let at = LatLon { lat: at.lat.clamp(-HIGHEST_LATITUDE, HIGHEST_LATITUDE), ..at };
        Stroll { at, course: None, pace: Pace::default() }
    }

    pub fn standing(&self) -> Standing {
        Standing::new(self.at, ACCURACY)
    }

    pub fn walk_to(&mut self, goal: LatLon) {
        self.course = Some(Course::To(goal));
    }

    /// Walks on a bearing until told otherwise.
    pub fn head(&mut self, bearing: f64) {
        self.course = Some(Course::Bearing(bearing));
    }

    pub fn halt(&mut self) {
        self.course = None;
    }

    pub fn goal(&self) -> Option<LatLon> {
        if let Some(Course::To(goal)) = self.course { Some(goal) } else { None }
    }

    /// Which way the avatar is going, if it is.
    pub fn bearing(&self) -> Option<f64> {
        self.course.map(|course| match course {
            Course::To(goal) => self.at.bearing_to(goal),
            Course::Bearing(bearing) => bearing,
        })
    }

    /// Lets time pass, and returns the distance walked. The practice town's shore stops the walk.
    pub fn advance(&mut self, seconds: f64) -> Metres {
        let Some(bearing) = self.bearing() else { return Metres(0.0) };
        let stride = Metres(self.pace.metres_per_second() * seconds.max(0.0));
        let arrival = self.goal().filter(|goal| self.at.distance_to(*goal) <= stride);
        let next = arrival.unwrap_or_else(|| self.at.moved(bearing, stride));
        let is_blocked = next.lat.abs() > HIGHEST_LATITUDE || (island::contains(self.at) && !island::contains(next));
        if is_blocked || arrival.is_some() {
            self.halt();
        }
        if is_blocked { Metres(0.0) } else { std::mem::replace(&mut self.at, next).distance_to(next) }
    }
}
