//! Reads a throw from the path of a finger or a mouse.

use std::collections::VecDeque;

use super::launch::{Curve, Throw};
use super::stage::{Point, Stage};

/// The speed of a swipe is measured over this many seconds.
const WINDOW: f64 = 0.09;
/// Fingers and mice slow down just before they let go, so the fastest moment of this last stretch counts.
const FOLLOW_THROUGH: f64 = 0.16;
/// Stage units a second. Anything slower only puts the ball down.
const SLOWEST: f64 = 0.45;
/// The speeds of no power and of full power. Between them, each doubling adds as much.
const SPEEDS: (f64, f64) = (0.45, 13.5);
/// Shorter moves are tremble, and have no direction.
const SHORTEST_MOVE: f64 = 0.02;
/// Radians of turning that start a spin. It then lasts while the ball is held, so that there is time to aim.
const SPIN_STARTS: f64 = 4.5;
/// Seconds after which a turn counts for about a third, so that aimless moves do not add up to a spin.
const SPIN_FADE: f64 = 1.6;
/// A sharper turn, in radians, is a shake back and forth and not part of a circle.
const SHARPEST_TURN: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
struct Sample {
    at: Point,
    time: f64,
}

/// A ball being held. Times are seconds on any steady clock.
#[derive(Clone, Debug)]
pub struct Swipe {
    stage: Stage,
    newest: Sample,
    earlier: VecDeque<Sample>,
    /// The end and the direction of the last move that was long enough to have one.
    corner: Point,
    heading: Option<f64>,
    /// Radians turned lately, clockwise.
    spin: f64,
    curve: Option<Curve>,
}

impl Swipe {
    pub fn begin(stage: Stage, at: Point, time: f64) -> Swipe {
        let newest = Sample { at, time };
        Swipe { stage, newest, earlier: VecDeque::new(), corner: at, heading: None, spin: 0.0, curve: None }
    }

    /// Follows the pointer.
    pub fn move_to(&mut self, at: Point, time: f64) {
        let time = time.max(self.newest.time);
        self.spin *= ((self.newest.time - time) / SPIN_FADE).exp();
        self.turn_towards(at);
        self.curve = match self.spin {
            spin if spin >= SPIN_STARTS => Some(Curve::Right),
            spin if spin <= -SPIN_STARTS => Some(Curve::Left),
            _ => self.curve,
        };
        self.earlier.push_back(std::mem::replace(&mut self.newest, Sample { at, time }));
        while self.earlier.get(1).is_some_and(|sample| time - sample.time > WINDOW + FOLLOW_THROUGH) {
            self.earlier.pop_front();
        }
    }

    pub fn at(&self) -> Point {
        self.newest.at
    }

    /// The way the ball would bend if it were thrown now. Clockwise spin bends it to the right.
    pub fn curve(&self) -> Option<Curve> {
        self.curve
    }

    /// Lets go. Without a swipe upwards there is no throw, and the ball is not lost.
    pub fn release(mut self, at: Point, time: f64) -> Option<Throw> {
        self.move_to(at, time);
        self.earlier.push_back(self.newest);
        let (right, up) = fastest_rise(self.earlier.make_contiguous(), self.newest.time)?;
        let speed = right.hypot(up) * self.stage.swipe_weight();
        if up < SLOWEST || right.abs() > 2.0 * up {
            return None;
        }
        // The ball heads for where the swipe points, which is what the eye expects.
        let aim = at.x + right / up * at.y.max(0.1);
        let power = ((speed / SPEEDS.0).ln() / (SPEEDS.1 / SPEEDS.0).ln()).clamp(0.0, 1.0);
        Some(Throw { from: at, aim, power, curve: self.curve })
    }

    fn turn_towards(&mut self, at: Point) {
        if at.distance_to(self.corner) < SHORTEST_MOVE {
            return;
        }
        let heading = (at.y - self.corner.y).atan2(at.x - self.corner.x);
        if let Some(before) = self.heading.replace(heading) {
            let turn = super::anchor::shortest_turn(heading - before);
            if turn.abs() < SHARPEST_TURN {
                self.spin += turn;
            }
        }
        self.corner = at;
    }
}

/// The velocity, rightwards and upwards, at which the pointer rose fastest shortly before `now`.
fn fastest_rise(samples: &[Sample], now: f64) -> Option<(f64, f64)> {
    let velocity = |last: usize| {
        let end = samples[last];
        // A slow device may report less often than the window is long.
        let start = samples[..last].iter().find(|sample| end.time - sample.time <= WINDOW);
        let start = start.unwrap_or(&samples[last - 1]);
        let seconds = (end.time - start.time).max(0.008);
        (start.at.distance_to(end.at) >= 2.0 * SHORTEST_MOVE)
            .then(|| ((end.at.x - start.at.x) / seconds, (start.at.y - end.at.y) / seconds))
    };
    let recent = (1..samples.len()).filter(|&index| now - samples[index].time <= FOLLOW_THROUGH);
    recent.filter_map(velocity).max_by(|a, b| a.1.total_cmp(&b.1))
}
