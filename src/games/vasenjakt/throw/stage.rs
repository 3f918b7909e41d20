//! The scene in metres, and its picture on a screen of any size.

/// How high above the ground the scene is seen from, in metres.
const EYE_HEIGHT: f64 = 1.0;
/// The stage unit of an upright phone, in pixels.
const PHONE_UNIT: f64 = 700.0;

/// A place on the screen in stage units: right of the middle, and below the horizon.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// Where the ball waits.
    pub const HAND: Point = Point { x: 0.0, y: 0.42 };

    pub(super) fn distance_to(self, other: Point) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

/// Something round on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Disc {
    pub centre: Point,
    pub radius: f64,
}

/// A place in the scene, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spot {
    pub right: f64,
    pub up: f64,
    pub away: f64,
}

impl Spot {
    /// The spot at this distance that is seen at `point`.
    pub fn behind(point: Point, away: f64) -> Spot {
        Spot { right: point.x * away, up: EYE_HEIGHT - point.y * away, away }
    }

    /// How a sphere of `radius` metres looks from the eye.
    pub fn disc(self, radius: f64) -> Disc {
        let centre = Point { x: self.right / self.away, y: (EYE_HEIGHT - self.up) / self.away };
        Disc { centre, radius: radius / self.away }
    }
}

/// The part of the screen that shows the scene, in pixels.
///
/// One stage unit is its height, or twice its width if that is less. The horizon is 42% down, as in the backdrops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub width: f64,
    pub height: f64,
}

impl Stage {
    /// The point under a pixel, counted from the top left corner.
    pub fn point(self, left: f64, top: f64) -> Point {
        let unit = self.unit();
        Point { x: (left - self.width / 2.0) / unit, y: (top - self.height * 0.42) / unit }
    }

    /// What a speed in stage units counts for. A hand moves faster on a large screen, but not in proportion.
    pub(super) fn swipe_weight(self) -> f64 {
        (self.unit() / PHONE_UNIT).sqrt()
    }

    fn unit(self) -> f64 {
        self.height.min(2.0 * self.width).max(1.0)
    }
}
