//! The games, as far as the shell knows them. The list comes from `games.json`.

use crate::common::lang::Phrase;
use crate::common::store::Key;
use crate::platform::storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameBox {
    /// Also names its binary, style sheet and box art.
    pub route: &'static str,
    pub title: &'static str,
    pub blurb: Phrase,
}

pub type Game = GameBox;

include!(concat!(env!("OUT_DIR"), "/boxes.rs"));

impl GameBox {
    pub fn set_in_progress(self, in_progress: bool) {
        let key = Key::in_progress(self.route).name;
        if !in_progress {
            storage::remove(&key);
        } else if !self.is_in_progress() {
            // A failure is reported when the game itself is saved.
            let _ = storage::write(&key, "yes");
        }
    }

    pub fn is_in_progress(self) -> bool {
        storage::read(&Key::in_progress(self.route).name).is_some()
    }
}
