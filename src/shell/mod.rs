//! The layer under the games, and what all pages share: the frame, settings, notices and components.
//! It also holds the shelf.

pub mod policy;

// The rest carries the decisions out, in a browser.
#[cfg(feature = "page")]
pub(crate) mod autosave;
#[cfg(feature = "page")]
pub(crate) mod back;
#[cfg(feature = "page")]
mod frame;
#[cfg(feature = "page")]
mod games;
#[cfg(feature = "page")]
pub(crate) mod later;
#[cfg(feature = "page")]
pub mod notices;
#[cfg(feature = "page")]
mod offline;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "page")]
pub(crate) mod pause;
#[cfg(feature = "page")]
pub(crate) mod photos;
#[cfg(feature = "page")]
pub mod saves;
#[cfg(all(feature = "page", feature = "vasenjakt"))]
pub(crate) mod secrets;
#[cfg(feature = "page")]
pub mod settings;
#[cfg(feature = "page")]
mod settings_dialog;
#[cfg(feature = "page")]
pub mod shelf;
#[cfg(feature = "page")]
mod slips;
#[cfg(all(feature = "page", feature = "vasenjakt"))]
pub(crate) mod slot;
#[cfg(feature = "page")]
pub mod sound;
#[cfg(feature = "page")]
pub mod ui;

#[cfg(feature = "page")]
pub use {
    frame::Frame,
    games::{Game, GameBox},
    page::{OpenPage, open},
};

/// What nearly every view needs.
#[cfg(feature = "page")]
pub mod prelude {
    pub use leptos::prelude::*;

    pub(crate) use super::back;
    pub(crate) use super::later::later;
    pub use super::notices::{self, announce};
    pub use super::settings::{lang, t};
    pub use super::ui::*;
    pub use super::{Frame, Game, GameBox, saves, sound};
    pub use crate::common::lang::{Lang, Phrase};
    pub use crate::platform::tasks::Tasks;
    pub use crate::platform::timer::Timer;
    pub use crate::platform::{clock, dom, listen, location_bar};
    pub use crate::tr;
}
