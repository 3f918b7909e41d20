//! The world that map tiles give: the same for everyone.
//!
//! [`TileWorld::survey`] does the heavy work on one tile at a time. [`World`] joins the results cheaply.
//! [`Tracker`] and [`Stroll`] say where the player is, outdoors and in practice.

mod atlas;
mod cells;
mod job;
mod landmark;
pub mod mvt;
mod outing;
mod plane;
mod spots;
mod stroll;
mod survey;
mod terrain;
mod tile;
pub mod town;
mod tracker;
mod ways;

pub use atlas::World;
pub use job::{MapJob, MapReply};
pub use landmark::Landmark;
pub use mvt::BadTile;
pub use outing::Outing;
pub use spots::{Habitat, Place, PlaceId, Spawn, SpawnId};
pub use stroll::{Pace, Stroll};
pub use survey::{TileWorld, walkways};
pub use tile::TileId;
pub use tracker::{Fix, Reception, Standing, Tracker};
