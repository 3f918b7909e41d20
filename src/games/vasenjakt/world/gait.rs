//! Tells walking from jitter by its shape. Feet keep their pace and turn gently. Jitter does neither for long.

use super::fix::km_per_hour;
use super::plane::Point;

pub const FASTEST_RUN: f64 = km_per_hour(15.0);
const SLOWEST_WALK: f64 = km_per_hour(2.5);
const STANDING_STILL: f64 = km_per_hour(1.0);
/// A shape is judged by this many legs. Jitter passes for a walk over fewer.
const LEGS: usize = 36;
/// Legs of several waypoints each see through more noise, and round fewer corners.
const MOST_WAYPOINTS_PER_LEG: usize = 3;
pub const MOST_WAYPOINTS: usize = (LEGS + 1) * MOST_WAYPOINTS_PER_LEG;
/// The waypoints of a minute, with a fix every second.
const MINUTE: usize = 12;
/// The standard deviation of a walker's speed over its mean. That of jitter is 0.52.
const MOST_UNEVENNESS: f64 = 0.28;
/// How well each leg foretells the next, from 0 to 1.
const LEAST_COHERENCE: f64 = 0.55;
/// Speeds within this share of each other are one pace.
const PACE_TOLERANCE: f64 = 0.12;
/// A reported speed says nothing about a longer time than this.
const SPEED_HOLDS_SECONDS: f64 = 20.0;
/// A receiver that reports a speed must also move by this many metres, or it is stuck.
const LEAST_SPREAD: f64 = 5.0;

/// The mean of some fixes.
#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    pub at: Point,
    pub second: f64,
    pub accuracy: f64,
    /// By the receiver, which measures it by Doppler shift and not from positions.
    pub speed: Option<Speeds>,
}

impl Waypoint {
    pub fn new(at: Point, second: f64, accuracy: f64, speed: Option<f64>) -> Waypoint {
        Waypoint { at, second, accuracy, speed: speed.map(Speeds::one) }
    }

    pub fn mean(waypoints: &[Waypoint]) -> Waypoint {
        let mean = |part: fn(&Waypoint) -> f64| waypoints.iter().map(part).sum::<f64>() / waypoints.len() as f64;
        Waypoint {
            at: Point(mean(|one| one.at.0), mean(|one| one.at.1)),
            second: mean(|one| one.second),
            accuracy: mean(|one| one.accuracy),
            speed: Speeds::pooled(waypoints.iter().filter_map(|one| one.speed)),
        }
    }
}

/// Several speeds, in metres per second.
#[derive(Clone, Copy, Debug)]
pub struct Speeds {
    pub mean: f64,
    mean_square: f64,
}

impl Speeds {
    fn one(speed: f64) -> Speeds {
        Speeds { mean: speed, mean_square: speed * speed }
    }

    fn pooled(all: impl Iterator<Item = Speeds>) -> Option<Speeds> {
        let (count, sum, squares) = all.fold((0.0, 0.0, 0.0), |(count, sum, squares), one| {
            (count + 1.0, sum + one.mean, squares + one.mean_square)
        });
        (count > 0.0).then(|| Speeds { mean: sum / count, mean_square: squares / count })
    }

    fn are_steady_on_foot(self) -> bool {
        (SLOWEST_WALK..=FASTEST_RUN).contains(&self.mean)
            && self.mean_square <= self.mean.powi(2) * (1.0 + MOST_UNEVENNESS.powi(2))
    }
}

/// Some seconds of walking.
pub struct Leg {
    pub begins: f64,
    pub ends: f64,
    pub speed: f64,
}

/// The latest legs, up to the last waypoint, if they were walked at a steady pace.
pub fn steady_legs(waypoints: &[Waypoint]) -> Option<Vec<Leg>> {
    legs_by_receiver(waypoints)
        .or_else(|| (1..=MOST_WAYPOINTS_PER_LEG).find_map(|per_leg| legs_by_shape(waypoints, per_leg)))
}

/// The legs on which the player moved at any pace, if the last minute is smooth enough for its bends to be real.
pub fn winding_legs(waypoints: &[Waypoint]) -> Vec<Leg> {
    let is_smooth = !is_jittery(waypoints);
    legs_between(waypoints).into_iter().filter(|leg| is_smooth && leg.speed >= STANDING_STILL).collect()
}

/// Whether the last minute goes back and forth. It takes a few legs to tell.
pub fn is_jittery(waypoints: &[Waypoint]) -> bool {
    waypoints.len() > 3 && !is_coherent(&waypoints[waypoints.len().saturating_sub(MINUTE)..])
}

pub fn receiver_stands_still(waypoints: &[Waypoint]) -> bool {
    waypoints.last().and_then(|last| last.speed).is_some_and(|speed| speed.mean < STANDING_STILL)
}

fn legs_by_receiver(waypoints: &[Waypoint]) -> Option<Vec<Leg>> {
    let latest = waypoints.last_chunk::<MINUTE>()?;
    let leg =
        |pair: &[Waypoint]| Some(Leg { begins: pair[0].second, ends: pair[1].second, speed: pair[1].speed?.mean });
    let is_steady = Speeds::pooled(latest.iter().filter_map(|one| one.speed))?.are_steady_on_foot();
    let has_moved = latest.iter().any(|one| one.at.distance_to(latest[0].at) >= LEAST_SPREAD);
    let is_unbroken = latest.windows(2).all(|pair| pair[1].second - pair[0].second <= SPEED_HOLDS_SECONDS);
    if is_steady && has_moved && is_unbroken { latest.windows(2).map(leg).collect() } else { None }
}

fn legs_by_shape(waypoints: &[Waypoint], per_leg: usize) -> Option<Vec<Leg>> {
    let latest = &waypoints[waypoints.len().checked_sub((LEGS + 1) * per_leg)?..];
    let corners: Vec<_> = latest.chunks(per_leg).map(Waypoint::mean).collect();
    let mut legs = legs_between(&corners);
    let is_steady = Speeds::pooled(legs.iter().map(|leg| Speeds::one(leg.speed)))?.are_steady_on_foot();
    // A mean of several waypoints lags behind the last of them.
    legs.last_mut()?.ends = waypoints.last()?.second;
    let is_walk = (is_steady && is_coherent(&corners)) || is_to_and_fro(&legs, &corners);
    (is_walk && !receiver_stands_still(waypoints)).then_some(legs)
}

/// Turning on the spot spoils a leg or two, but those between the turns are straight and all of one speed.
fn is_to_and_fro(legs: &[Leg], corners: &[Waypoint]) -> bool {
    let mut speeds: Vec<_> = legs.iter().map(|leg| leg.speed).collect();
    speeds.sort_by(f64::total_cmp);
    let pace = speeds[LEGS * 3 / 4];
    let at_pace = speeds.iter().filter(|speed| (**speed - pace).abs() <= PACE_TOLERANCE * pace).count();
    let turns = corners.windows(3).filter(|three| velocity(&three[..2]).dot(velocity(&three[1..])) < 0.0).count();
    (SLOWEST_WALK..=FASTEST_RUN).contains(&pace) && at_pace >= LEGS / 2 && (LEGS / 9..=LEGS / 3).contains(&turns)
}

fn legs_between(corners: &[Waypoint]) -> Vec<Leg> {
    let leg = |pair: &[Waypoint]| Leg { begins: pair[0].second, ends: pair[1].second, speed: velocity(pair).length() };
    corners.windows(2).map(leg).collect()
}

fn velocity(pair: &[Waypoint]) -> Point {
    (pair[1].at - pair[0].at) * (1.0 / (pair[1].second - pair[0].second))
}

/// Whether the legs go straight on, or keep turning the same way by less than a right angle. Jitter turns back.
fn is_coherent(corners: &[Waypoint]) -> bool {
    let velocities: Vec<_> = corners.windows(2).map(velocity).collect();
    let sum =
        |product: fn(Point, Point) -> f64| velocities.windows(2).map(|pair| product(pair[0], pair[1])).sum::<f64>();
    let (onward, sideways) = (sum(Point::dot), sum(Point::cross));
    let most = sum(|one, next| (one.dot(one) + next.dot(next)) / 2.0);
    onward > 0.0 && onward.hypot(sideways) >= LEAST_COHERENCE * most
}
