//! Where the avatar is drawn outdoors. A receiver that lies still wanders, and each move that is drawn costs battery.

use super::standing::Standing;
use crate::games::vasenjakt::geo::{Metres, Moment};

/// In metres a second.
const SLOWEST_WALK: f64 = 0.5;
/// The avatar follows every fix for this long after one that was a step.
const WALK_LINGERS_SECONDS: f64 = 6.0;
/// A standing avatar keeps its place until the fix is this far off, which depends on the accuracy.
const SLACK_METRES: (f64, f64) = (6.0, 12.0);
const NOTICEABLE_REACH: f64 = 4.0;

/// It changes only the picture. What is within reach goes by the latest fix.
#[derive(Default)]
pub struct Figure {
    drawn: Option<Standing>,
    last_step: Option<Moment>,
}

impl Figure {
    /// The receiver's speed, or distance that was earned, shows that the player is walking.
    pub fn note_movement(&mut self, speed: Option<f64>, earned: Metres, now: Moment) {
        if earned.0 > 0.0 || speed.is_some_and(|speed| speed >= SLOWEST_WALK) {
            self.last_step = Some(now);
        }
    }

    /// Where to move the avatar, if it should move.
    pub fn follow(&mut self, standing: Standing, accuracy: Metres, now: Moment) -> Option<Standing> {
        let walks = self.last_step.is_some_and(|step| step.seconds_to(now).abs() < WALK_LINGERS_SECONDS);
        let slack = if walks { 0.0 } else { (1.5 * accuracy.0).clamp(SLACK_METRES.0, SLACK_METRES.1) };
        let stays = |drawn: Standing| {
            drawn.at.distance_to(standing.at).0 <= slack && (drawn.reach.0 - standing.reach.0).abs() < NOTICEABLE_REACH
        };
        (!self.drawn.is_some_and(stays)).then(|| *self.drawn.insert(standing))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::vasenjakt::geo::LatLon;

    /// How many of these fixes, a second apart and so many metres north, move the avatar.
    fn moves(norths: impl Iterator<Item = f64>, speed: Option<f64>) -> usize {
        let mut figure = Figure::default();
        let moved = norths.zip(0..).filter_map(|(north, second)| {
            let (at, now) = (LatLon { lat: 52.0 + north / 111_195.0, lon: 4.0 }, Moment(second * 1000));
            figure.note_movement(speed, Metres(0.0), now);
            figure.follow(Standing::new(at, Metres(5.0)), Metres(5.0), now)
        });
        moved.count()
    }

    #[test]
    fn jitter_leaves_the_avatar_where_it_was_first_drawn() {
        assert_eq!(moves((0..600).map(|second| 3.0 * f64::from(second).sin()), None), 1);
    }

    #[test]
    fn a_walk_is_followed_at_every_fix_and_even_one_that_nothing_confirms_is_kept_up_with() {
        let walk = || (0..60).map(|second| 1.4 * f64::from(second));
        assert_eq!(moves(walk(), Some(1.4)), 60);
        assert_eq!(moves(walk(), None), 10);
    }
}
