//! What Memory adds to the game that the layer opens.

use crate::common::seed::Seed;
use crate::games::memory::deck::Library;
use crate::games::memory::rules::{Choices, Faces, Game, Setup};
use crate::shell::saves;

pub fn usual_setup() -> Setup {
    let seed = Seed::random();
    saves::load().map_or_else(|| Setup::classic(seed.clone()), |Choices(setup)| setup.with_seed(seed.clone()))
}

/// A deck that came by link joins the own decks.
pub fn keeping_deck(game: Game) -> Game {
    if let Faces::Own(deck) = game.setup().faces() {
        saves::update(|library: &mut Library| library.keep(deck.clone()));
    }
    game
}

/// The first release did not keep a link's deck. One that the player has since deleted or changed stays away.
pub fn keeping_old_deck(game: Game) -> Game {
    let Faces::Own(deck) = game.setup().faces() else { return game };
    let was_removed = saves::all_put_aside::<Library>().iter().any(|library| library.decks().contains(deck));
    if was_removed { game } else { keeping_deck(game) }
}
