//! An unsteady hand.

use spelhyllan::common::seed::Dice;
use spelhyllan::games::vasenjakt::throw::{Curve, Flight, Point, Stage, Swipe, Target, Throw};

/// One swipe at where the creature is, by a hand whose direction is off by 10° and whose speed is off by a factor of
/// 1.6 (standard deviations). It makes no allowance for a curve. None if it was too slow to be a throw.
pub fn throw(target: Target, curve: Option<Curve>, dice: &mut Dice) -> Option<Flight> {
    let time = 10.0 * dice.fraction();
    let mut normal = || (0..12).map(|_| dice.fraction()).sum::<f64>() - 6.0;
    let (from, creature) = (Point::HAND, target.body(time).centre);
    let slant = (creature.x - from.x).atan2(from.y - creature.y) + 10f64.to_radians() * normal();
    let speed = 2.2 * 1.6f64.powf(normal());
    let to = Point { x: from.x + 0.25 * slant.sin(), y: from.y - 0.25 * slant.cos() };
    let throw = Swipe::begin(Stage { width: 360.0, height: 700.0 }, from, 0.0).release(to, 0.25 / speed)?;
    Some(Flight::new(Throw { curve, ..throw }, target, time, Point::default()))
}
