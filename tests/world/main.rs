//! Väsenjakt's world: tiles, places, creatures, the distance filter and the practice town.

mod data;
mod geo;
mod inspector;
mod places;
mod real_tiles;
#[path = "../support/mod.rs"]
mod support;
mod survey_tool;
mod town;
mod tracker;
