//! Fyra i rad: four in a row.

pub mod ai;
pub mod coach;
mod explain;
mod friends;
mod kept;
mod practice;
pub mod rules;
pub mod solver;
pub mod text;
#[cfg(feature = "page")]
pub mod view;

pub(super) use kept::FORMATS;
