//! The daily tasks. Each fits in a half-hour walk along one road with one stop, so none asks for a gym, a terrain, a
//! species or an hour.

use super::goal::{Deed, Goal};

pub const TASKS_A_DAY: usize = 3;

pub const TASKS: &[Goal] = &[
    Goal::new(Deed::Catch, 3),
    Goal::new(Deed::Catch, 5),
    Goal::new(Deed::Catch, 7),
    Goal::new(Deed::Spin, 1),
    Goal::new(Deed::Spin, 2),
    Goal::new(Deed::Walk, 500),
    Goal::new(Deed::Walk, 1000),
    Goal::new(Deed::Walk, 1500),
    Goal::new(Deed::Feed, 1),
    Goal::new(Deed::Feed, 2),
    Goal::new(Deed::Calm, 1),
    Goal::new(Deed::Curve, 1),
    Goal::new(Deed::Curve, 2),
    Goal::new(Deed::GreatThrow, 1),
    Goal::new(Deed::GreatThrow, 2),
    Goal::new(Deed::Find, 1),
    Goal::new(Deed::Find, 2),
];
