//! A ball as it leaves the hand, and aiming it by keys.

use super::stage::Point;

/// The way a ball bends in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curve {
    Left,
    Right,
}

impl Curve {
    /// -1 to the left, 1 to the right, 0 for a straight ball.
    pub fn sign(curve: Option<Curve>) -> f64 {
        match curve {
            Some(Curve::Left) => -1.0,
            Some(Curve::Right) => 1.0,
            None => 0.0,
        }
    }
}

/// A ball as it leaves the hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    pub from: Point,
    /// How far right of the middle the throw points, level with the creature.
    pub aim: f64,
    /// From 0 to 1. About a half reaches the creature.
    pub power: f64,
    pub curve: Option<Curve>,
}

/// One key press that adjusts a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Left,
    Right,
    Harder,
    Softer,
    /// Straight, then left, then right, then straight again.
    NextCurve,
}

impl Throw {
    /// Where aiming by keys begins.
    pub const STRAIGHT: Throw = Throw { from: Point::HAND, aim: 0.0, power: 0.5, curve: None };

    pub fn nudged(mut self, nudge: Nudge) -> Throw {
        const AIM_STEP: f64 = 0.025;
        const WIDEST_AIM: f64 = 0.4;
        const POWER_STEP: f64 = 0.05;
        match nudge {
            Nudge::Left => self.aim = (self.aim - AIM_STEP).max(-WIDEST_AIM),
            Nudge::Right => self.aim = (self.aim + AIM_STEP).min(WIDEST_AIM),
            Nudge::Harder => self.power = (self.power + POWER_STEP).min(1.0),
            Nudge::Softer => self.power = (self.power - POWER_STEP).max(0.0),
            Nudge::NextCurve => {
                self.curve = match self.curve {
                    None => Some(Curve::Left),
                    Some(Curve::Left) => Some(Curve::Right),
                    Some(Curve::Right) => None,
                }
            }
        }
        self
    }
}
