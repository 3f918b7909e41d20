//! Fyra i rad: four in a row.

pub mod ai;
pub mod coach;
pub mod rules;
pub mod solver;
pub mod text;
#[cfg(feature = "page")]
pub mod view;
