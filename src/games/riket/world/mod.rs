//! Places on a grid, and the characters and things in them.

mod cast;
mod grid;
mod scenery;
mod site;
mod thing;

pub use cast::{Character, Profile, Purse, Who};
pub use grid::{Direction, Place, World};
pub use scenery::{SCENERY, Scenery};
pub use site::Site;
pub use thing::Thing;
