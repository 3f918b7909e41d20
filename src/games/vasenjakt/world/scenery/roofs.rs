//! Shrinks a house's outline, for the steps of its roof.

use crate::games::vasenjakt::world::plane::{Point, Segment, Shape};

/// The work grows with the square of this.
const MOST_CORNERS: usize = 400;

/// The outline moved inwards, or None where the house is too narrow or too intricate for that.
pub fn inset(house: &Shape, depth: f64) -> Option<Shape> {
    if house.edges().count() > MOST_CORNERS {
        return None;
    }
    let ring = |ring: &Vec<Point>| {
        let corners = ring.split_last()?.1;
        let corner = |index: usize| corners[index % corners.len()];
        let moved = (0..corners.len()).flat_map(|index| {
            let at = corner(index + 1);
            mitre(at, Segment(corner(index), at).normal(), Segment(at, corner(index + 2)).normal(), depth)
        });
        // The corners of a porch or a bay end up too near another wall, and the roof passes them by.
        let mut kept: Vec<_> = moved.filter(|at| house.holds(*at, depth * 0.7)).collect();
        kept.push(*kept.first()?);
        (kept.len() > 3).then_some(kept)
    };
    let roof = Shape { parts: house.parts.iter().map(ring).collect::<Option<_>>()?, filled: true };
    let crosses = |a: Segment, b: Segment| a.0 != b.0 && a.0 != b.1 && a.1 != b.0 && a.crossing(b).is_some();
    let is_tangled = roof.edges().any(|edge| house.edges().chain(roof.edges()).any(|other| crosses(edge, other)));
    (!is_tangled).then_some(roof)
}

/// Where two walls meet once each has moved along its normal. A needle of a corner has no such place nearby.
fn mitre(at: Point, before: Point, after: Point, depth: f64) -> Option<Point> {
    let openness = 1.0 + before.dot(after);
    (openness > 0.15).then(|| at + (before + after) * (depth / openness))
}
