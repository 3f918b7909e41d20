//! The work on tiles that the page hands to its worker.

use serde::{Deserialize, Serialize};

use super::mvt::BadTile;
use super::scenery::Plot;
use super::streets::TileStreets;
use super::survey::TileWorld;
use super::tile::TileId;
use super::town;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum MapJob {
    /// Survey the tile whose bytes come with the job.
    Survey(TileId),
    /// Write a tile of the practice town.
    DrawTown(TileId),
    /// Write the scenery of a part of the tile whose bytes come with the job.
    DrawScenery(Plot),
    /// Write the streets of the tile whose bytes come with the job.
    DrawStreets(TileId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MapReply {
    /// A damaged tile is an error. [`TileWorld::is_empty`] tells an empty one from a good one.
    Surveyed(Result<TileWorld, BadTile>),
    /// What was written comes with the reply. A damaged tile has neither scenery nor streets.
    Drawn,
}

impl MapJob {
    pub fn run(self, bytes: &[u8]) -> (MapReply, Vec<u8>) {
        match self {
            MapJob::Survey(id) => (MapReply::Surveyed(TileWorld::survey(id, bytes)), Vec::new()),
            MapJob::DrawTown(id) => (MapReply::Drawn, town::tile(id)),
            MapJob::DrawScenery(plot) => (MapReply::Drawn, plot.scenery(bytes).unwrap_or_default()),
            MapJob::DrawStreets(id) => (MapReply::Drawn, TileStreets::read(id, bytes).unwrap_or_default().to_bytes()),
        }
    }
}
