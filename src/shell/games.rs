//! The list of games, as far as the shell knows them.

use crate::common::lang::Phrase;
use crate::platform::storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    /// Also names its binary, style sheet and box art.
    pub route: &'static str,
    pub title: &'static str,
    pub blurb: Phrase,
}

impl Game {
    pub const MEMORY: Game = Game { route: "memory", title: "Memory", blurb: Phrase("Hitta paren", "Find the pairs") };
    pub const FYRA_I_RAD: Game =
        Game { route: "fyra-i-rad", title: "Fyra i rad", blurb: Phrase("Först till fyra", "Four in a row") };
    pub const RIKET: Game =
        Game { route: "riket", title: "Riket", blurb: Phrase("Ett textäventyr", "A text adventure") };
    pub const VASENJAKT: Game =
        Game { route: "vasenjakt", title: "Väsenjakt", blurb: Phrase("Gå ut och fånga", "Walk and catch") };
    pub const ALL: [Game; 4] = [Game::MEMORY, Game::FYRA_I_RAD, Game::RIKET, Game::VASENJAKT];

    /// Tells the shelf, which holds no game's code and so cannot read its save.
    pub fn set_in_progress(self, in_progress: bool) {
        if !in_progress {
            storage::remove(&self.progress_key());
        } else if !self.is_in_progress() {
            // A failure is reported when the game itself is saved.
            let _ = storage::write(&self.progress_key(), "yes");
        }
    }

    pub fn is_in_progress(self) -> bool {
        storage::read(&self.progress_key()).is_some()
    }

    fn progress_key(self) -> String {
        format!("in-progress.{}", self.route)
    }
}
