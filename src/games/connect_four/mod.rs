//! Fyra i rad: four in a row.

pub mod rules;
