//! Finds the way along the streets: to a place, or in a direction.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::chart::{Chart, Footing, Node};
use crate::games::vasenjakt::world::plane::Point;

/// No route is sought that is longer than twice the straight line and this many metres.
const LONGEST_DETOUR: f64 = 1000.0;
/// Metres that a held key looks ahead, so that a side street need not be hit exactly.
const LOOK_AHEAD: f64 = 90.0;
/// The headway that a metre of street must make to be worth walking. This allows 72° off the bearing.
const LEAST_HEADWAY: f64 = 0.3;

/// The shortest route to a footing. If there is none, it leads as near as the streets go.
pub fn to(chart: &Chart, start: Footing, goal: Footing) -> Vec<Point> {
    if goal.ends.iter().all(|end| start.ends.contains(end)) {
        return vec![goal.at];
    }
    let left = |at: Point| at.distance_to(goal.at);
    let limit = 2.0 * left(start.at) + LONGEST_DETOUR * chart.units_per_metre;
    let search = Search::run(chart, start, left, limit, &goal.ends);
    match goal.ends.into_iter().find(|end| search.0.contains_key(end)) {
        Some(end) => search.route(end).into_iter().chain([goal.at]).collect(),
        None => search.best(start, |at, _| -left(at)),
    }
}

/// The route that makes the best headway in a direction, which is empty where no street leads that way.
pub fn towards(chart: &Chart, start: Footing, bearing: f64) -> Vec<Point> {
    let ahead = Point(bearing.to_radians().sin(), -bearing.to_radians().cos());
    let search = Search::run(chart, start, |_| 0.0, LOOK_AHEAD * chart.units_per_metre, &[]);
    search.best(start, |at, walked| at.dot(ahead) - LEAST_HEADWAY * walked)
}

/// For each node reached, how far it is to walk there, and the node before it.
struct Search(BTreeMap<Node, (f64, Option<Node>)>);

impl Search {
    /// A*, until it reaches one of `goals`. `left` never overestimates what is left to walk.
    fn run(chart: &Chart, start: Footing, left: impl Fn(Point) -> f64, limit: f64, goals: &[Node]) -> Search {
        // Positive numbers are in the same order as their bits.
        let entry = |node: Node, walked: f64, before| {
            Reverse(((walked + left(node.point())).to_bits(), walked.to_bits(), node, before))
        };
        let mut frontier = BinaryHeap::from(start.ends.map(|end| entry(end, start.at.distance_to(end.point()), None)));
        let mut reached = BTreeMap::new();
        while let Some(Reverse((estimate, walked, node, before))) = frontier.pop() {
            let walked = f64::from_bits(walked);
            if reached.contains_key(&node) {
                continue;
            }
            reached.insert(node, (walked, before));
            if goals.contains(&node) {
                break;
            }
            if f64::from_bits(estimate) <= limit {
                let step = |next: Node| entry(next, walked + node.point().distance_to(next.point()), Some(node));
                frontier.extend(chart.neighbours(node).filter(|next| !reached.contains_key(next)).map(step));
            }
        }
        Search(reached)
    }

    fn route(&self, end: Node) -> Vec<Point> {
        let mut route: Vec<_> = std::iter::successors(Some(end), |node| self.0[node].1).map(Node::point).collect();
        route.reverse();
        route
    }

    /// The route to the node with the best `score` of its place and the walk there, unless it is as good to stay.
    fn best(&self, start: Footing, score: impl Fn(Point, f64) -> f64) -> Vec<Point> {
        let scores = self.0.iter().map(|(node, (walked, _))| (score(node.point(), *walked), *node));
        let best = scores.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0 > score(start.at, 0.0) + 0.01);
        best.map_or(Vec::new(), |(_, node)| self.route(node))
    }
}
