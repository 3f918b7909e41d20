//! S2 cells, which divide the globe the same way whoever made the tiles.

use s2::cell::Cell;
use s2::cellid::CellID;
use s2::latlng::LatLng;

use super::tile::TileId;
use crate::games::vasenjakt::geo::LatLon;

/// About 70 m across. Holds at most one stop, and one creature at a time.
const BLOCK_LEVEL: u64 = 17;
/// About 560 m across. Holds up to three gyms.
const DISTRICT_LEVEL: u64 = 14;

pub fn block(at: LatLon) -> u64 {
    CellID::from(LatLng::from_degrees(at.lat, at.lon)).parent(BLOCK_LEVEL).0
}

/// Where a block is, unless the number is no block. One from a save may be anything.
pub fn block_centre(block: u64) -> Option<LatLon> {
    let cell = CellID(block);
    (cell.is_valid() && cell.level() == BLOCK_LEVEL).then(|| {
        let centre = LatLng::from(cell);
        LatLon { lat: centre.lat.deg(), lon: centre.lng.deg() }
    })
}

pub fn district(block: u64) -> u64 {
    CellID(block).parent(DISTRICT_LEVEL).0
}

/// The tiles under a district's bounding box. Some come more than once.
pub fn tiles_under(district: u64) -> impl Iterator<Item = TileId> {
    let corners = Cell::from(CellID(district)).vertices().map(|corner| {
        let corner = LatLng::from(corner);
        TileId::containing(LatLon { lat: corner.lat.deg(), lon: corner.lng.deg() })
    });
    corners.into_iter().flat_map(move |column| corners.map(|row| TileId { x: column.x, y: row.y }))
}
