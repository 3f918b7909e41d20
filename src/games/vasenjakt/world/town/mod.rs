//! Väsenby, the practice town: an island where the real map has only sea.
//!
//! It is written as a real vector tile, so that it is drawn and surveyed like any other place.

mod houses;
mod plan;

use std::f64::consts::TAU;

use plan::{Course, Patch};

use super::mvt::{Form, TileWriter, Value};
use super::plane::{Point, Shape, segments};
use super::{TileId, TileWorld, World};
use crate::games::vasenjakt::geo::LatLon;

pub const NAME: &str = "Väsenby";
/// On the square, just north of the wishing well.
pub const START: LatLon = LatLon { lat: 56.998_94, lon: 19.896_24 };

const TILE: TileId = TileId { x: 9097, y: 5019 };
const RIVER_HALF_WIDTH: f64 = 8.0;
const BEACH_WIDTH: f64 = 24.0;

/// Whether a position is on the island.
pub fn contains(at: LatLon) -> bool {
    let centre = TILE.position(0.5, 0.5);
    centre.distance_to(at).0 <= shore((90.0 - centre.bearing_to(at)).to_radians())
}

/// A tile of the town's map. All but one are open sea.
pub fn tile(id: TileId) -> Vec<u8> {
    let mut town = Town { writer: TileWriter::default(), metres: TILE.width(), taken: Vec::new() };
    if id == TILE {
        town.lay_ground();
        town.lay_ways();
        town.place_landmarks();
        houses::build(&mut town);
    } else {
        let corners = [[-64, -64], [4160, -64], [4160, 4160], [-64, 4160]];
        town.writer.add("water", Form::Area, &corners, &[("class", "ocean".into())]);
    }
    town.writer.finish()
}

/// The whole town, surveyed.
pub fn world() -> World {
    World::of(TileWorld::survey(TILE, &tile(TILE)).into_iter().collect())
}

struct Town {
    writer: TileWriter,
    metres: f64,
    /// Ground where nothing can be built or planted, and the margin to keep from it.
    taken: Vec<(Shape, f64)>,
}

impl Town {
    fn draw(&mut self, layer: &str, form: Form, points: &[Point], tags: &[(&str, Value)]) {
        let units = |metres: f64| (2048.0 + metres * 4096.0 / self.metres).round() as i32;
        let points: Vec<_> = points.iter().map(|point| [units(point.0), units(-point.1)]).collect();
        self.writer.add(layer, form, &points, tags);
    }

    fn label(&mut self, layer: &str, form: Form, points: &[Point], class: &str, name: &str) {
        if !name.is_empty() {
            self.draw(layer, form, points, &[("class", class.into()), ("name", name.into())]);
        }
    }

    fn lay_ground(&mut self) {
        // The sea is two halves, each from the shore out past the tile's edge.
        for side in [1.0, -1.0] {
            let coast = |inland: f64| {
                let angles = (0..=60).map(move |step| f64::from(step) * TAU / 120.0 + (1.0 - side) * TAU / 4.0);
                angles.map(move |angle| polar(angle) * (shore(angle) - inland))
            };
            let frame = [(-1.0, 0.0), (-1.0, 1.0), (1.0, 1.0), (1.0, 0.0)].map(|(x, y)| Point(x, y) * (690.0 * side));
            let sea: Vec<_> = coast(0.0).chain(frame).collect();
            self.draw("water", Form::Area, &sea, &[("class", "ocean".into())]);
            let beach: Vec<_> = coast(0.0).chain(coast(BEACH_WIDTH).rev()).collect();
            self.draw("landcover", Form::Area, &beach, &[("class", "sand".into())]);
        }
        let centre = Patch { name: "", centre: (20, -10), radii: (300, 290) };
        self.draw("landuse", Form::Area, &outline(&centre), &[("class", "residential".into())]);
        let covers =
            [(plan::FIELDS, "farmland", "farmland"), (plan::PARKS, "grass", "park"), (plan::WOODS, "wood", "forest")];
        for (patches, class, subclass) in covers {
            for patch in patches {
                self.draw(
                    "landcover",
                    Form::Area,
                    &outline(patch),
                    &[("class", class.into()), ("subclass", subclass.into())],
                );
                self.label("place", Form::Points, &[point(patch.centre)], "neighbourhood", patch.name);
            }
        }
        for pond in [&plan::LAKE, &plan::FOUNTAIN] {
            self.draw("water", Form::Area, &outline(pond), &[("class", "lake".into())]);
            self.label("water_name", Form::Points, &[point(pond.centre)], "lake", pond.name);
            self.taken.push((area(pond), 3.0));
        }
        let river = curve(plan::RIVER.1);
        let bank = |side: f64| segments(&river).map(move |reach| reach.0 + reach.normal() * (side * RIVER_HALF_WIDTH));
        let mut banks: Vec<_> = bank(1.0).collect();
        banks.reverse();
        banks.extend(bank(-1.0));
        self.draw("water", Form::Area, &banks, &[("class", "river".into())]);
        self.label("waterway", Form::Lines, &river, "river", plan::RIVER.0);
        self.taken.push((line(river), RIVER_HALF_WIDTH + 2.0));
    }

    fn lay_ways(&mut self) {
        for square in plan::SQUARES {
            let tags = [("class", "path".into()), ("subclass", "pedestrian".into())];
            self.draw("transportation", Form::Area, &outline(square), &tags);
            self.taken.push((area(square), 0.0));
        }
        let river = line(curve(plan::RIVER.1));
        for (ways, class, half_width) in [(plan::STREETS, "minor", 4.5), (plan::PATHS, "path", 2.5)] {
            for (name, course) in ways {
                let way = curve(course);
                let is_bridge = |from: &Point, to: &Point| river.is_near((*from + *to) * 0.5, RIVER_HALF_WIDTH + 8.0);
                let stretches: Vec<_> = segments(&way).map(|step| (step, is_bridge(&step.0, &step.1))).collect();
                for run in stretches.chunk_by(|a, b| a.1 == b.1) {
                    let points: Vec<_> = [run[0].0.0].into_iter().chain(run.iter().map(|(step, _)| step.1)).collect();
                    let tags = [("class", class.into()), ("brunnel", "bridge".into())];
                    self.draw("transportation", Form::Lines, &points, &tags[..if run[0].1 { 2 } else { 1 }]);
                }
                self.label("transportation_name", Form::Lines, &way, class, name);
                self.taken.push((line(way), half_width));
            }
        }
        let railway = curve(plan::RAILWAY);
        self.draw("transportation", Form::Lines, &railway, &[("class", "rail".into())]);
        self.taken.push((line(railway), 8.0));
    }

    fn place_landmarks(&mut self) {
        for (name, subclass, at, _) in plan::LANDMARKS {
            let class = if *subclass == "christian" { "place_of_worship" } else { subclass };
            let tags = [("class", class.into()), ("subclass", (*subclass).into()), ("name", (*name).into())];
            self.draw("poi", Form::Points, &[point(*at)], &tags);
        }
    }
}

/// Metres from the fountain to the sea, at an angle anticlockwise from east.
fn shore(angle: f64) -> f64 {
    598.0 + 17.0 * (3.0 * angle + 1.0).sin() + 12.0 * (7.0 * angle).sin() + 5.0 * (13.0 * angle).sin()
}

fn point((east, north): (i16, i16)) -> Point {
    Point(east.into(), north.into())
}

fn polar(angle: f64) -> Point {
    Point(angle.cos(), angle.sin())
}

fn line(points: Vec<Point>) -> Shape {
    Shape { parts: vec![points], filled: false }
}

fn area(patch: &Patch) -> Shape {
    let mut ring = outline(patch);
    ring.push(ring[0]);
    Shape { parts: vec![ring], filled: true }
}

/// A patch's edge. The large ones wobble, as woods and lakes do.
fn outline(patch: &Patch) -> Vec<Point> {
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
fn curve(course: Course) -> Vec<Point> {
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
