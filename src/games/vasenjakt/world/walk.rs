//! One unbroken run of fixes, and how much of it was walked.
//!
//! No single step can be told from jitter. Distance is therefore held back until the walk shows itself, by a steady
//! gait or by getting somewhere, and is then paid in arrears. No second is paid for twice.

use super::fix::Fix;
use super::gait::{self, FASTEST_RUN, Leg, Waypoint};
use super::plane::Point;

/// A fix worse than this may be a stray, so it takes two in a row to show that the player has left a place.
pub const TRUSTED_ACCURACY: f64 = 10.0;
/// Fixes are averaged over this long. A little under five, because they do not come on the second.
const WAYPOINT_SECONDS: f64 = 4.5;
/// A speed is measured over at least this long.
const TIMING_SECONDS: f64 = 9.0;
const SHORTEST_STEP: f64 = 15.0;
/// The most that a winding way earns, over the headway that it makes.
const MOST_WINDING: f64 = 2.0;
/// The longer a device lies still, the further its worst jitter gets.
const LONG_WAIT_SECONDS: f64 = 120.0;
/// Enough to reach back past the widest jitter.
const MOST_MILESTONES: usize = 32;

/// How far apart two positions of a device that lies still may be. Devices understate their error, most of all indoors.
pub fn widest_jitter(accuracy: f64) -> f64 {
    (5.0 * accuracy).max(55.0)
}

#[derive(Clone, Debug)]
pub struct Walk {
    /// Waypoints are in metres and seconds from this.
    origin: Fix,
    /// The fixes that the next waypoint will be the mean of.
    gathered: Vec<Waypoint>,
    gathering_since: f64,
    /// The latest few minutes, oldest first. Never empty.
    waypoints: Vec<Waypoint>,
    /// Where the walk has been paid up to, and the latest such places before it, oldest first.
    paid_to: Waypoint,
    milestones: Vec<Point>,
    seemed_to_leave: bool,
}

impl From<Fix> for Walk {
    fn from(origin: Fix) -> Walk {
        let start = Waypoint::new(Point(0.0, 0.0), 0.0, origin.accuracy.0, None);
        Walk {
            origin,
            gathered: Vec::new(),
            gathering_since: 0.0,
            waypoints: vec![start],
            paid_to: start,
            milestones: Vec::new(),
            seemed_to_leave: false,
        }
    }
}

impl Walk {
    /// Returns the metres that the fix earns.
    pub fn take(&mut self, fix: Fix, speed: Option<f64>) -> f64 {
        let (bearing, second) = (self.origin.at.bearing_to(fix.at).to_radians(), self.origin.seconds_to(fix));
        let at = Point(bearing.sin(), bearing.cos()) * self.origin.metres_to(fix);
        self.gathered.push(Waypoint::new(at, second, fix.accuracy.0, speed));
        if second - self.gathering_since < WAYPOINT_SECONDS {
            return 0.0;
        }
        self.gathering_since = second;
        let here = Waypoint::mean(&std::mem::take(&mut self.gathered));
        push_bounded(&mut self.waypoints, here, gait::MOST_WAYPOINTS);
        if self.is_faster_than_running(here) {
            // The way here still shows which way is onward, so the steps after a sprint count at once.
            self.pay_up_to(here);
            return 0.0;
        }
        let earned = match gait::steady_legs(&self.waypoints) {
            Some(legs) => Some(self.unpaid_length(&legs)),
            None => self.headway(here).map(|straight| self.with_bends(straight)),
        };
        let Some(earned) = earned else { return 0.0 };
        let most = FASTEST_RUN * (here.second - self.paid_to.second);
        self.pay_up_to(here);
        if earned <= most { earned } else { 0.0 }
    }

    fn pay_up_to(&mut self, here: Waypoint) {
        push_bounded(&mut self.milestones, self.paid_to.at, MOST_MILESTONES);
        (self.paid_to, self.seemed_to_leave) = (here, false);
    }

    /// After a long wait in one place, even a ride averages a low speed. Its last seconds give it away.
    fn is_faster_than_running(&self, here: Waypoint) -> bool {
        let before = self.waypoints.iter().rfind(|before| here.second - before.second >= TIMING_SECONDS);
        before.is_some_and(|before| {
            let error = 2.0 * here.accuracy.max(before.accuracy);
            before.at.distance_to(here.at) - error > FASTEST_RUN * (here.second - before.second)
                || [before, &here].iter().all(|waypoint| waypoint.speed.is_some_and(|speed| speed.mean > FASTEST_RUN))
        })
    }

    fn with_bends(&self, straight: f64) -> f64 {
        self.unpaid_length(&gait::winding_legs(&self.waypoints)).clamp(straight, MOST_WINDING * straight)
    }

    fn unpaid_length(&self, legs: &[Leg]) -> f64 {
        legs.iter().map(|leg| leg.speed * (leg.ends - leg.begins.max(self.paid_to.second)).max(0.0)).sum()
    }

    /// The metres gained away from the latest milestone that jitter cannot reach. Jitter at the end of a walk gains
    /// nothing once its furthest point has been paid for.
    fn headway(&mut self, here: Waypoint) -> Option<f64> {
        let mut jitter = widest_jitter(here.accuracy.max(self.paid_to.accuracy));
        // Some devices report no speed as 0, so the receiver's word that it stands still only raises the bar.
        if gait::receiver_stands_still(&self.waypoints) {
            jitter *= 3.0;
        } else if here.second - self.paid_to.second > LONG_WAIT_SECONDS || gait::is_jittery(&self.waypoints) {
            jitter *= 1.25;
        }
        let from_paid = self.paid_to.at.distance_to(here.at);
        let seemed_to_leave = std::mem::replace(&mut self.seemed_to_leave, from_paid >= jitter);
        if from_paid >= jitter {
            let has_lingered = self.waypoints.iter().nth_back(1).is_some_and(|last| last.second > self.paid_to.second);
            let is_believed = seemed_to_leave || (!has_lingered && here.accuracy <= TRUSTED_ACCURACY);
            return is_believed.then_some(from_paid);
        }
        let behind = self.milestones.iter().rfind(|milestone| milestone.distance_to(here.at) >= jitter)?;
        let gain = behind.distance_to(here.at) - behind.distance_to(self.paid_to.at);
        (gain >= SHORTEST_STEP).then_some(gain)
    }
}

fn push_bounded<T>(items: &mut Vec<T>, item: T, most: usize) {
    if items.len() == most {
        items.remove(0);
    }
    items.push(item);
}
