//! What the layer needs to know about Fyra i rad's saves.

use super::friends::{self, Friends};
use super::practice::Progress;
use super::rules::{Game, LinkError, Player, Table};
use super::text;
use crate::common::kept::{Format, Kept, Played, Worth};
use crate::common::lang::Lang;
use crate::common::link::Params;
use crate::common::seed::Seed;
use crate::tr;

pub const FORMATS: &[Format] = &[Format::of::<Table>(), Format::of::<Friends>(), Format::of::<Progress>()];

impl Kept for Table {
    fn describe(&self, lang: Lang) -> String {
        let [one, two] = Player::BOTH.map(|player| text::seat(self.game.seats().of(player), lang));
        let moves = self.game.moves().len();
        let unit = if moves == 1 { "move" } else { "moves" };
        tr!(lang, "{one} mot {two}, efter {moves} drag", "{one} against {two}, after {moves} {unit}")
    }

    fn worth(&self) -> Worth {
        let game = &self.game;
        if game.is_in_progress() || (game.moves().is_empty() && game.can_redo()) { Worth::Game } else { Worth::Nothing }
    }
}

impl Played for Table {
    type LinkError = LinkError;

    /// The settings around the game stay.
    fn read_link(link: &Params, saved: Option<&Table>, spare: Seed) -> Result<Option<Table>, LinkError> {
        Ok(Game::from_link(link, spare.clone())?.map(|game| {
            let mut table = saved.cloned().unwrap_or_else(|| Table::new(spare));
            table.set_up(game);
            table
        }))
    }

    fn explain(error: &LinkError, lang: Lang) -> String {
        text::link_error(error, lang)
    }

    fn contains(&self, earlier: &Table) -> bool {
        let (game, earlier) = (self.game.with_all_redone(), earlier.game.with_all_redone());
        (game.seats(), game.first()) == (earlier.seats(), earlier.first()) && game.moves().starts_with(earlier.moves())
    }
}

impl Kept for Friends {
    fn describe(&self, lang: Lang) -> String {
        let names: Vec<_> = self.games.iter().map(|game| friends::text::name(game, game.me.other(), lang)).collect();
        tr!(lang, "Spel med kompisar: {}", "Games with friends: {}", names.join(", "))
    }

    fn worth(&self) -> Worth {
        if self.games.is_empty() { Worth::Preference } else { Worth::Game }
    }

    fn merged(self, other: Friends) -> Option<Friends> {
        Some(self.with(other))
    }
}

impl Kept for Progress {
    fn describe(&self, lang: Lang) -> String {
        let [puzzles, lessons, mistakes] = self.totals();
        tr!(
            lang,
            "Lösta kluringar: {puzzles}, lektioner: {lessons}, egna missar: {mistakes}",
            "Solved puzzles: {puzzles}, lessons: {lessons}, own mistakes: {mistakes}"
        )
    }

    fn worth(&self) -> Worth {
        if self.totals()[..2] == [0, 0] { Worth::Game } else { Worth::Lasting }
    }

    fn merged(self, other: Progress) -> Option<Progress> {
        Some(self.with(other))
    }
}
