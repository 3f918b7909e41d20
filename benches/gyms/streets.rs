//! The walkable ways of real tiles, as a grid that a walker can find routes in.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use spelhyllan::games::vasenjakt::geo::{LatLon, Metres};
use spelhyllan::games::vasenjakt::world::{TileId, TileWorld, World, walkways};

/// Metres. Narrower than a canal, so that the walker must find a bridge.
const CELL: f64 = 4.0;
const METRES_PER_DEGREE: f64 = 111_195.0;

type Cell = (i32, i32);

pub struct Streets {
    origin: LatLon,
    cells: HashSet<Cell>,
}

impl Streets {
    /// Reads `folder/X/Y.pbf`.
    pub fn survey(folder: &Path, origin: LatLon) -> (World, Streets) {
        let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let name = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
        let tile = |file: PathBuf| {
            (TileId::from_path(&name(file.parent().unwrap()), &name(&file)).unwrap(), fs::read(&file).unwrap())
        };
        Streets::of(entries(folder).flat_map(|column| entries(&column)).map(tile).collect(), origin)
    }

    pub fn of(files: Vec<(TileId, Vec<u8>)>, origin: LatLon) -> (World, Streets) {
        let mut streets = Streets { origin, cells: HashSet::new() };
        let mut tiles = Vec::new();
        for (id, bytes) in files {
            tiles.push(TileWorld::survey(id, &bytes).unwrap());
            for stretch in walkways(id, &bytes).unwrap().iter().flat_map(|way| way.windows(2)) {
                let (bearing, length) = (stretch[0].bearing_to(stretch[1]), stretch[0].distance_to(stretch[1]));
                for step in 0..=length.0 as u32 {
                    streets.cells.insert(streets.cell(stretch[0].moved(bearing, Metres(step.into()))));
                }
            }
        }
        (World::of(tiles), streets)
    }

    /// The nearest point along the ways at which `arrived` holds, and how far that is to walk.
    pub fn route(&self, from: LatLon, arrived: impl Fn(LatLon) -> bool) -> Option<(LatLon, Metres)> {
        let here = self.cell(from);
        let start = self.cells.get(&here).or_else(|| {
            self.cells.iter().min_by_key(|cell| ((cell.0 - here.0).pow(2) + (cell.1 - here.1).pow(2), **cell))
        });
        // Distances are in hundredths of a cell.
        let mut frontier = BinaryHeap::from([Reverse((0u32, *start?))]);
        let mut visited = HashSet::new();
        while let Some(Reverse((distance, cell))) = frontier.pop() {
            if !visited.insert(cell) {
                continue;
            }
            if arrived(self.centre(cell)) {
                return Some((self.centre(cell), Metres(f64::from(distance) / 100.0 * CELL)));
            }
            for (east, north) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
                let next = (cell.0 + east, cell.1 + north);
                if self.cells.contains(&next) {
                    frontier.push(Reverse((distance + if east * north == 0 { 100 } else { 141 }, next)));
                }
            }
        }
        None
    }

    fn cell(&self, at: LatLon) -> Cell {
        let cells = |degrees: f64| (degrees * METRES_PER_DEGREE / CELL).round() as i32;
        (cells((at.lon - self.origin.lon) * self.origin.lat.to_radians().cos()), cells(at.lat - self.origin.lat))
    }

    fn centre(&self, cell: Cell) -> LatLon {
        let degrees = |cells: i32| f64::from(cells) * CELL / METRES_PER_DEGREE;
        let lon = self.origin.lon + degrees(cell.0) / self.origin.lat.to_radians().cos();
        LatLon { lat: self.origin.lat + degrees(cell.1), lon }
    }
}
