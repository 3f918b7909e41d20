//! The geometry of the board: its columns, and the way the arrow keys go.

use super::rules::Setup;

/// The smallest side, in pixels, that is easy to tap.
const FINGER: f64 = 45.0;
/// The most that the style sheet gives a tile.
const LARGEST: f64 = 260.0;

/// How much wider than high a tile with text would like to be.
pub const TEXT_SHAPE: f64 = 1.5;

/// The room for the board, in pixels, and how much wider than high a tile would like to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub width: f64,
    pub height: f64,
    pub shape: f64,
}

/// How the tiles lie on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// The rows that were laid stand as columns. That fits a device that has been turned, and keeps all neighbours.
    is_turned: bool,
}

impl Room {
    /// The columns to lay tiles in: a full rectangle wherever one fits a finger, and then the largest tiles.
    /// The classic game is always two rows of three.
    pub fn columns(self, tiles: usize) -> usize {
        let merit = |columns: usize| {
            let grid = Grid::laid(tiles, columns);
            let (wide, high) = self.tile(grid);
            let fits = wide.min(high) >= FINGER;
            let size = if fits { self.size(grid) - grid.rows.abs_diff(columns) as f64 } else { wide.min(high) };
            (fits, fits && tiles.is_multiple_of(columns), (size * 100.0) as i32)
        };
        (2..=tiles / 2).max_by_key(|&columns| merit(columns)).filter(|_| tiles != Setup::CLASSIC_TILES).unwrap_or(3)
    }

    /// Tiles that were laid in so many columns, turned if that makes them clearly larger.
    pub fn grid(self, tiles: usize, columns: usize) -> Grid {
        let laid = Grid::laid(tiles, columns);
        let turned = Grid { columns: laid.rows, rows: laid.columns, is_turned: true };
        let is_better = tiles != Setup::CLASSIC_TILES && self.size(turned) > 1.2 * self.size(laid);
        if is_better && self.columns(tiles) != columns { turned } else { laid }
    }

    /// The most width and height that a tile can have.
    pub fn tile(self, grid: Grid) -> (f64, f64) {
        (((self.width - 8.0) / grid.columns as f64).min(LARGEST), ((self.height - 6.0) / grid.rows as f64).min(LARGEST))
    }

    /// The room for a text inside a tile, as the style sheet makes it.
    pub fn text_box(self, grid: Grid) -> (f64, f64) {
        let (wide, high) = self.tile(grid);
        let (wide, high) = (wide.min(1.9 * high), high.min(1.1 * wide));
        let edge = 0.1 * wide.min(high) + 2.0 * (0.022 * wide.min(high)).max(2.0) + 2.0;
        (wide - edge, high - edge)
    }

    fn size(self, grid: Grid) -> f64 {
        let (wide, high) = self.tile(grid);
        (wide / self.shape).min(high)
    }
}

impl Grid {
    fn laid(tiles: usize, columns: usize) -> Grid {
        Grid { columns, rows: tiles.div_ceil(columns), is_turned: false }
    }

    /// The row and the column of a place, from 0.
    pub fn position(self, place: usize) -> (usize, usize) {
        if self.is_turned {
            (place % self.rows, place / self.rows)
        } else {
            (place / self.columns, place % self.columns)
        }
    }

    /// Where a key leads among the `left` places. Left and right run through all of them in reading order.
    pub fn neighbour(self, key: &str, from: usize, left: &[usize]) -> Option<usize> {
        let (here, at) = (self.position(from), |place: &usize| self.position(*place));
        let distance = |place: &usize| (at(place).1.abs_diff(here.1), at(place).0.abs_diff(here.0));
        let places = left.iter().copied();
        let found = match key {
            "ArrowRight" => places.filter(|place| at(place) > here).min_by_key(at),
            "ArrowLeft" => places.filter(|place| at(place) < here).max_by_key(at),
            "ArrowDown" => places.filter(|place| at(place).0 > here.0).min_by_key(distance),
            "ArrowUp" => places.filter(|place| at(place).0 < here.0).min_by_key(distance),
            "Home" => places.min_by_key(at),
            "End" => places.max_by_key(at),
            _ => return None,
        };
        Some(found.unwrap_or(from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE: Room = Room { width: 360.0, height: 550.0, shape: 1.5 };

    #[test]
    fn every_usual_board_is_a_full_rectangle_on_a_phone() {
        for tiles in [6, 8, 10, 12, 14, 16, 18, 20, 24, 30, 36] {
            assert!(usize::is_multiple_of(tiles, PHONE.columns(tiles)), "{tiles}");
        }
    }

    #[test]
    fn turning_the_device_keeps_every_neighbour() {
        let on_its_side = Room { width: 580.0, height: 310.0, ..PHONE };
        for tiles in (8..=36).step_by(2) {
            let grids = [PHONE, on_its_side].map(|room| room.grid(tiles, PHONE.columns(tiles)));
            for (one, other) in (0..tiles).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let steps = grids.map(|grid| {
                    let (one, other) = (grid.position(one), grid.position(other));
                    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
                });
                assert_eq!(steps[0], steps[1]);
            }
        }
        assert!(on_its_side.grid(10, PHONE.columns(10)).is_turned);
    }
}
