//! Components that every game uses. They take data and emit intent.
//!
//! Handlers and states are props. Never put `on:` or `attr:` on a component: when it is redrawn in place,
//! Leptos keeps the first of each, and a press then runs a stale handler.

mod controls;
mod dialog;
mod end_screen;
mod menu;
mod share;

pub use controls::{Button, Choice, FileButton, Icon, IconButton, Switch, choice};
pub use dialog::{Confirm, Dialog};
pub use end_screen::EndScreen;
pub use menu::{Menu, MenuItem, MenuRadio};
pub use share::ShareLink;

use leptos::prelude::*;

/// A text prop as a signal, which a view can use in several places.
fn copyable(text: TextProp) -> Signal<String> {
    Signal::derive(move || text.get().to_string())
}
