//! Spelhyllan: four games on one shelf. `docs/architecture.md` is the map of this crate.

pub mod common;
pub mod games;
#[cfg(feature = "page")]
pub mod platform;
#[cfg(feature = "page")]
pub mod shell;
#[cfg(feature = "worker")]
pub mod worker;
