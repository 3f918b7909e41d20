//! The thirty species: what they are, and where and when they appear.

mod facts;
mod wild;

pub use facts::{Element, Hours, Rarity, Species};
pub use wild::Wild;
