//! What the layer decides, once for all games. Nothing here knows a browser, or a game by name.

pub mod aside;
pub mod back;
pub mod opening;
pub mod restore;
pub mod slips;
