//! Turns the plan's points and patches into lines and rings.

use std::f64::consts::TAU;

use super::plan::{Course, Patch};
use crate::games::vasenjakt::world::plane::{Point, Shape};

pub fn point((east, north): (i16, i16)) -> Point {
    Point(east.into(), north.into())
}

pub fn polar(angle: f64) -> Point {
    Point(angle.cos(), angle.sin())
}

pub fn line(points: Vec<Point>) -> Shape {
    Shape { parts: vec![points], filled: false }
}

pub fn area(patch: &Patch) -> Shape {
    let mut ring = outline(patch);
    ring.push(ring[0]);
    Shape { parts: vec![ring], filled: true }
}

/// A patch's edge. The large ones wobble, as woods and lakes do.
pub fn outline(patch: &Patch) -> Vec<Point> {
    let (centre, radii) = (point(patch.centre), point(patch.radii));
    let wobble = if radii.0 > 40.0 { 0.05 } else { 0.0 };
    let edge = |step| {
        let angle = f64::from(step) * TAU / 40.0;
        let swell = 1.0 + wobble * ((3.0 * angle + centre.0).sin() + (5.0 * angle + centre.1).sin() / 2.0);
        centre + Point(radii.0 * angle.cos(), radii.1 * angle.sin()) * swell
    };
    (0..40).map(edge).collect()
}

/// A Catmull-Rom spline through the points, in steps of about 8 m.
pub fn curve(course: Course) -> Vec<Point> {
    let last = course.len() - 1;
    let is_loop = course[0] == course[last];
    let mut points = Vec::new();
    for index in 0..last {
        let before = if index == 0 && is_loop { last - 1 } else { index.saturating_sub(1) };
        let after = if index + 1 == last && is_loop { 1 } else { last.min(index + 2) };
        let [a, b, c, d] = [before, index, index + 1, after].map(|index| point(course[index]));
        let steps = (b.distance_to(c) / 8.0).ceil().max(3.0);
        points.extend((0..steps as u32).map(|step| {
            let t = f64::from(step) / steps;
            let bend = (a * 2.0 - b * 5.0 + c * 4.0 - d) + ((b - c) * 3.0 + d - a) * t;
            b + ((c - a) + bend * t) * (t / 2.0)
        }));
    }
    points.push(point(course[last]));
    points
}
