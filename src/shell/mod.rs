//! What all pages share: the frame, settings, saving, notices and components. It also holds the shelf.

mod frame;
mod games;
pub mod notices;
mod page;
pub mod saves;
pub mod settings;
mod settings_dialog;
pub mod shelf;
pub mod sound;
pub mod ui;

pub use frame::Frame;
pub use games::Game;
pub use page::{OpenPage, open};

/// What nearly every view needs.
pub mod prelude {
    pub use leptos::prelude::*;

    pub use super::notices::{self, announce};
    pub use super::settings::{lang, t};
    pub use super::ui::*;
    pub use super::{Frame, Game, saves, sound};
    pub use crate::common::lang::{Lang, Phrase};
    pub use crate::platform::tasks::Tasks;
    pub use crate::platform::timer::Timer;
    pub use crate::platform::{clock, dom, listen, location_bar, touch};
    pub use crate::tr;
}
