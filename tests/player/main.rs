//! Väsenjakt's species, player and accounts.

#[path = "../support/mod.rs"]
mod support;

mod accounts;
mod catching;
mod collection;
mod eggs;
mod fixtures;
mod properties;
mod saves;
mod species;
mod stops;
mod trail;
