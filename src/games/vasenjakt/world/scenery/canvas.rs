//! The plot that is being drawn. Points are in metres from the corner of its zoom 14 tile.

use std::f64::consts::TAU;

use crate::common::seed::Dice;
use crate::games::vasenjakt::world::mvt::{Form, TileWriter};
use crate::games::vasenjakt::world::plane::{Point, Shape};
use crate::games::vasenjakt::world::tile::TileId;

pub struct Canvas {
    writer: TileWriter,
    tile: TileId,
    corner: Point,
    side: f64,
    /// Whether it is seen from near enough for small things.
    pub is_close: bool,
}

impl Canvas {
    pub fn new(tile: TileId, corner: Point, side: f64, is_close: bool) -> Canvas {
        Canvas { writer: TileWriter::default(), tile, corner, side, is_close }
    }

    pub fn finish(self) -> Vec<u8> {
        self.writer.finish()
    }

    /// Whether a box comes within `margin` of the plot.
    pub fn meets(&self, (low, high): (Point, Point), margin: f64) -> bool {
        let (low, high, far) = (low - self.corner, high - self.corner, self.side + margin);
        low.0 < far && low.1 < far && high.0 >= -margin && high.1 >= -margin
    }

    pub fn has(&self, at: Point, margin: f64) -> bool {
        self.meets((at, at), margin)
    }

    /// The same for a place from whichever plot it is seen.
    pub fn dice(&self, at: Point) -> Dice {
        let [x, y] = [at.0, at.1].map(|metres| ((metres * 4.0) as i64).cast_unsigned());
        Dice::new(&[self.tile.x.into(), self.tile.y.into(), x, y])
    }

    /// A point somewhere in each square of a grid, in and just around the plot.
    pub fn scatter(&self, spacing: f64) -> Vec<(Point, Dice)> {
        let lines = |from: f64| (from / spacing) as i32 - 1..=((from + self.side) / spacing) as i32 + 1;
        let squares = lines(self.corner.0).flat_map(|x| lines(self.corner.1).map(move |y| Point(x.into(), y.into())));
        let place = |square: Point| {
            let mut dice = self.dice(square * spacing);
            ((square + Point(dice.fraction(), dice.fraction()) * 0.7) * spacing, dice)
        };
        squares.map(place).collect()
    }

    /// A solid between two heights. `paint` is the name of a colour in the map's style.
    pub fn block(&mut self, shape: &Shape, [from, to]: [f64; 2], paint: &str) {
        let tags = [("from", from.into()), ("to", to.into()), ("paint", paint.into())];
        self.writer.add_rings("block", &self.rings(shape), &tags);
    }

    pub fn shade(&mut self, shape: &Shape) {
        self.writer.add_rings("shade", &self.rings(shape), &[]);
    }

    /// Something that lies flat on the ground.
    pub fn mark(&mut self, layer: &str, form: Form, points: &[Point], paint: &str) {
        self.writer.add(layer, form, &self.units(points), &[("paint", paint.into())]);
    }

    fn rings(&self, shape: &Shape) -> Vec<Vec<[i32; 2]>> {
        shape.parts.iter().filter_map(|ring| Some(self.units(ring.split_last()?.1))).collect()
    }

    fn units(&self, points: &[Point]) -> Vec<[i32; 2]> {
        // As far outside a tile as a map can draw.
        let unit = |metres: f64| (metres * 4096.0 / self.side).round().clamp(-8000.0, 8000.0) as i32;
        points.iter().map(|at| [unit(at.0 - self.corner.0), unit(at.1 - self.corner.1)]).collect()
    }
}

/// The area inside some corners.
pub fn area(corners: impl IntoIterator<Item = Point>) -> Shape {
    let mut ring: Vec<_> = corners.into_iter().collect();
    ring.extend(ring.first().copied());
    Shape { parts: vec![ring], filled: true }
}

/// A regular polygon. It is turned a little, since the map leaves out upright walls beyond a tile's edge.
pub fn round(centre: Point, radius: f64, corners: u8) -> Shape {
    let angles = (0..corners).map(|corner| 0.2 + f64::from(corner) * TAU / f64::from(corners));
    area(angles.map(|angle| centre + Point(angle.cos(), angle.sin()) * radius))
}
