//! Spelhyllan: four games on one shelf. `docs/architecture.md` is the map of this crate.

pub mod common;
pub mod games;
