//! The world that map tiles give: the same for everyone.

mod spots;

pub use spots::{Habitat, Place, PlaceId, Spawn, SpawnId};
