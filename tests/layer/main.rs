//! The decisions of the layer under the games, made without a browser.

mod aside;
mod opening;
mod presses;
mod restore;
#[path = "../support/mod.rs"]
mod support;
