//! What the layer needs to know about Memory's saves.

use super::deck::{Library, Typing};
use super::link::{self, LinkError};
use super::records::Records;
use super::rules::{Choices, Game};
use super::text;
use crate::common::kept::{Format, Kept, Played, Worth};
use crate::common::lang::{Lang, isolated};
use crate::common::link::Params;
use crate::common::seed::Seed;
use crate::tr;

pub const FORMATS: &[Format] = &[
    Format::of::<Game>(),
    Format::of::<Records>(),
    Format::of::<Library>(),
    Format::of::<Typing>(),
    Format::of::<Choices>(),
];

impl Kept for Game {
    fn describe(&self, lang: Lang) -> String {
        let (setup, turns) = (text::summary(lang, self.setup()), self.turns());
        let unit = if turns == 1 { "turn" } else { "turns" };
        tr!(lang, "Ett spel efter {turns} drag: {setup}", "A game after {turns} {unit}: {setup}")
    }

    fn worth(&self) -> Worth {
        if self.is_in_play() { Worth::Game } else { Worth::Nothing }
    }
}

impl Played for Game {
    type LinkError = LinkError;

    fn read_link(link: &Params, _: Option<&Game>, spare: Seed) -> Result<Option<Game>, LinkError> {
        Ok(link::read(link, spare)?.map(Game::new))
    }

    fn explain(error: &LinkError, lang: Lang) -> String {
        text::link_error(lang, *error)
    }

    /// Nobody misses a deal that they have not seen.
    fn contains(&self, earlier: &Game) -> bool {
        earlier.picks().is_empty() || (self.setup() == earlier.setup() && self.picks().starts_with(earlier.picks()))
    }
}

impl Kept for Records {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, "Rekord", "Best results")
    }

    fn worth(&self) -> Worth {
        Worth::Lasting
    }

    fn merged(mut self, other: Records) -> Option<Records> {
        other.0.into_iter().for_each(|result| _ = self.enter(result));
        Some(self)
    }
}

impl Kept for Library {
    fn describe(&self, lang: Lang) -> String {
        let [deck] = self.decks() else { return tr!(lang, "{} lekar", "{} decks", self.decks().len()) };
        let (name, sample) = (isolated(text::deck_name(lang, deck)), text::deck_sample(lang, deck));
        tr!(lang, "Leken ”{name}”, {sample}", "The deck “{name}”, {sample}")
    }

    fn worth(&self) -> Worth {
        Worth::Lasting
    }

    fn merged(mut self, other: Library) -> Option<Library> {
        other.0.into_iter().for_each(|deck| self.keep(deck));
        Some(self)
    }
}

impl Kept for Typing {
    fn describe(&self, lang: Lang) -> String {
        let first = [self.name.as_str()].into_iter().chain(self.text.lines()).find(|line| !line.trim().is_empty());
        let beginning = isolated(&first.unwrap_or("").chars().take(40).collect::<String>());
        tr!(lang, "Utkast till en lek: ”{beginning}”", "The draft of a deck: “{beginning}”")
    }

    fn worth(&self) -> Worth {
        if self.is_changed() { Worth::Lasting } else { Worth::Nothing }
    }
}

impl Kept for Choices {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, "Val av bräde och spelare: {}", "The choice of board and players: {}", text::summary(lang, &self.0))
    }

    fn worth(&self) -> Worth {
        Worth::Preference
    }
}
