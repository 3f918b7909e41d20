//! Turns one tile's ways into short links that meet at shared points.

use crate::games::vasenjakt::world::mvt::{self, BadTile, Feature, Form};
use crate::games::vasenjakt::world::plane::{Grid, Point, Segment, Shape, segments};
use crate::games::vasenjakt::world::tile::{Spot, TileId};

/// In 4096ths of a tile, which makes 10 to 40 m.
pub const LONGEST_LINK: f64 = 64.0;
/// Ways this many metres from each other meet. Tile makers round and simplify by about as much.
const TOUCHING: f64 = 1.2;
/// A way may cut this many metres into a house or a bank, for the same reason.
const GRAZE: f64 = 0.8;
/// Metres between the lines on which a square is crossed.
const LATTICE: f64 = 8.0;
// Far past any real tile.
const MOST_PIECES: usize = 100_000;
const MOST_NEIGHBOURS: usize = 600;

/// The links of one tile, each in both directions, in order.
#[derive(Clone, Debug, Default)]
pub struct TileStreets(pub(super) Vec<(Spot, Spot)>);

impl TileStreets {
    /// Reads an uncompressed vector tile in the OpenMapTiles schema.
    pub fn read(id: TileId, bytes: &[u8]) -> Result<TileStreets, BadTile> {
        let (side, layers) = (id.width(), mvt::read(bytes)?);
        let features = |name: &'static str| {
            layers.iter().filter(move |layer| layer.name == name).flat_map(|layer| layer.features())
        };
        let areas = |name| {
            let mut grid = Grid::new(side);
            let is_on_the_ground = |area: &Feature| {
                area.text("brunnel") != "tunnel" && area.number("render_min_height").is_none_or(|height| height < 2.0)
            };
            for feature in features(name).filter(is_on_the_ground) {
                for shape in feature.shape(side)?.pieces() {
                    grid.insert(&shape.parts.concat(), 0.0, shape);
                }
            }
            Ok(grid)
        };
        let mut paver = Paver { side, houses: areas("building")?, water: areas("water")?, pieces: Grid::new(side) };
        for way in features("transportation").filter(is_passable) {
            let shape = way.shape(side)?;
            // Not every tile maker marks a bridge that opens, so a way over water is taken to be one.
            shape.edges().for_each(|segment| paver.lay(segment, true));
            if way.is(Form::Area) {
                shape.pieces().iter().for_each(|square| paver.cross(square));
            }
        }
        Ok(TileStreets(paver.links()))
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|(from, to)| [from.0, from.1, to.0, to.1]).flat_map(u16::to_le_bytes).collect()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> TileStreets {
        let spot = |four: &[u8]| Spot(u16::from_le_bytes([four[0], four[1]]), u16::from_le_bytes([four[2], four[3]]));
        TileStreets(bytes.chunks_exact(8).map(|link| (spot(&link[..4]), spot(&link[4..]))).collect())
    }
}

/// More ways than those that things may stand on, or a town would fall apart at every main road.
fn is_passable(way: &Feature) -> bool {
    let classes = ["path", "pedestrian", "minor", "track", "service", "pier", "tertiary", "secondary", "primary"];
    classes.contains(&way.text("class"))
        && !["platform", "corridor"].contains(&way.text("subclass"))
        && !["tunnel", "ford"].contains(&way.text("brunnel"))
        && way.number("indoor").is_none_or(|flag| flag == 0.0)
}

struct Paver {
    side: f64,
    houses: Grid<Shape>,
    water: Grid<Shape>,
    /// Each with its own place in the list.
    pieces: Grid<(usize, Segment)>,
}

impl Paver {
    /// Adds the parts of a stretch that lead through no house, and over no water unless it `may_bridge` it.
    fn lay(&mut self, stretch: Segment, may_bridge: bool) {
        let Some(stretch) = stretch.clipped(self.side) else { return };
        for piece in stretch.divided((LONGEST_LINK - 16.0) * self.side / Spot::EXTENT) {
            let number = self.pieces.items().len();
            let is_blocked = |step: Segment| {
                let is_in = |areas: &Grid<Shape>| areas.around(step.1, 0.0).any(|area| area.holds(step.1, GRAZE));
                is_in(&self.houses) || (!may_bridge && is_in(&self.water))
            };
            if number < MOST_PIECES && !piece.divided(2.0).any(is_blocked) {
                self.pieces.insert(&[piece.0, piece.1], TOUCHING, (number, piece));
            }
        }
    }

    /// Lays lines over a square in eight directions.
    fn cross(&mut self, square: &Shape) {
        let (low, high) = square.bounds();
        let last = (self.side / LATTICE) as i32;
        let lines = |from: f64, to: f64| ((from / LATTICE) as i32).max(0)..=((to / LATTICE) as i32).min(last) + 1;
        for (column, row) in lines(low.0, high.0).flat_map(|x| lines(low.1, high.1).map(move |y| (x, y))) {
            let from = Point(column.into(), row.into()) * LATTICE;
            for step in [Point(1.0, 0.0), Point(1.0, 1.0), Point(0.0, 1.0), Point(-1.0, 1.0)] {
                let line = Segment(from, from + step * LATTICE);
                if square.holds(line.at(0.5), LATTICE / 4.0) {
                    self.lay(line, false);
                }
            }
        }
    }

    /// Junctions are found by shape, because tile makers merge ways and drop the points that they shared.
    fn links(&self) -> Vec<(Spot, Spot)> {
        let spot = |at: Point| {
            let Point(x, y) = at * (Spot::EXTENT / self.side);
            Spot(x.round() as u16, y.round() as u16)
        };
        let mut links = Vec::new();
        for &(number, piece) in self.pieces.items() {
            let mut joints = vec![piece.0, piece.1];
            for &(other_number, other) in self.pieces.around(piece.at(0.5), piece.length() / 2.0).take(MOST_NEIGHBOURS)
            {
                joints.extend([other.0, other.1].into_iter().filter(|end| piece.distance_to(*end) <= TOUCHING));
                // The same sum from both sides, so that it rounds to the same spot.
                joints.extend(if number < other_number { piece.crossing(other) } else { other.crossing(piece) });
            }
            let along = |at: &Point| (*at - piece.0).dot(piece.1 - piece.0);
            joints.sort_by(|a, b| along(a).total_cmp(&along(b)));
            for (from, to) in segments(&joints).map(|link| (spot(link.0), spot(link.1))).filter(|(a, b)| a != b) {
                links.extend([(from, to), (to, from)]);
            }
        }
        links.sort_unstable();
        links.dedup();
        links
    }
}
