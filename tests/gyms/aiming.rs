//! Grades, and aiming by keys and by ear.

use spelhyllan::games::vasenjakt::species::Rarity;
use spelhyllan::games::vasenjakt::throw::{Flight, Grade, Nudge, Point, Target, Throw};

use crate::trainers::wild;

fn flight(throw: Throw, target: Target) -> Flight {
    Flight::new(throw, target.standing_still(), 0.0, Point::default())
}

#[test]
fn the_grade_falls_with_the_distance_from_the_centre() {
    let target = Target::new(Rarity::Common, false);
    let throws = std::iter::successors(Some(Throw::STRAIGHT), |throw| Some(throw.nudged(Nudge::Right)));
    let mut grades: Vec<_> = throws.take(12).map(|throw| flight(throw, target).grade()).collect();
    grades.dedup();
    assert_eq!(grades, [Some(Grade::Bullseye), Some(Grade::Great), Some(Grade::Plain), None]);
}

#[test]
fn one_press_catches_but_a_bullseye_takes_following_the_pitch() {
    for wild in (0..500).map(wild) {
        let (mut throw, target) = (Throw::unaimed(wild), Target::new(wild.species().rarity(), false));
        assert_eq!(flight(throw, target).grade(), Some(Grade::Plain), "{wild:?}");
        // The pitch tells only how far off the aim is.
        let off = |throw: Throw| flight(throw, target).off_centre();
        for nudge in [Nudge::Left, Nudge::Right, Nudge::Harder, Nudge::Softer] {
            while off(throw.nudged(nudge)) < off(throw) {
                throw = throw.nudged(nudge);
            }
        }
        assert_eq!(flight(throw, target).grade(), Some(Grade::Bullseye), "{wild:?}");
    }
}
