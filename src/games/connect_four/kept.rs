//! What the layer needs to know about Fyra i rad's save.

use super::rules::{Game, LinkError, Player, Table};
use super::text;
use crate::common::kept::{Format, Kept, Played, Worth};
use crate::common::lang::Lang;
use crate::common::link::Params;
use crate::common::seed::Seed;
use crate::tr;

pub const FORMATS: &[Format] = &[Format::of::<Table>()];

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
