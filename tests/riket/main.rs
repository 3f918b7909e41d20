//! Riket's rules, parser, text, saves and terminal.

mod balance;
mod caution;
mod clock;
mod contests;
mod conversation;
mod life;
mod phrases;
mod players;
mod properties;
mod saves;
mod strategies;
#[path = "../support/mod.rs"]
mod support;
mod table;
mod terminal;
mod things;
mod world;
