//! Väsenjakt's species, player and accounts.

#[path = "../support/mod.rs"]
mod support;

mod accounts;
mod catching;
mod collection;
mod companions;
mod eggs;
mod fixtures;
mod friends;
mod journal;
mod migration;
mod once;
mod properties;
mod saves;
mod species;
mod stops;
mod trail;
