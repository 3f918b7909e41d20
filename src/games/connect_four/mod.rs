//! Fyra i rad: four in a row.

pub mod ai;
pub mod rules;
pub mod text;
