//! The streets that the practice avatar keeps to.
//!
//! [`TileStreets::read`] does the heavy work on one tile. [`StreetMap`] holds the results, and [`StreetWalk`] follows them.

mod chart;
mod network;
mod route;
mod walk;

use std::collections::BTreeMap;

pub use network::TileStreets;
pub use walk::StreetWalk;

use super::tile::TileId;

/// The streets of the tiles loaded so far.
#[derive(Clone, Debug, Default)]
pub struct StreetMap(BTreeMap<TileId, TileStreets>);

impl StreetMap {
    pub fn insert(&mut self, id: TileId, streets: TileStreets) {
        self.0.insert(id, streets);
    }

    pub fn retain(&mut self, is_kept: impl Fn(TileId) -> bool) {
        self.0.retain(|id, _| is_kept(*id));
    }
}
