//! Which tile has the focus.

use crate::games::memory::rules::{Game, Tile};
use crate::platform::dom;

pub fn places(game: &Game, wanted: impl Fn(&Tile) -> bool) -> Vec<usize> {
    (0..game.setup().tiles()).filter(|&place| wanted(&game.tile(place))).collect()
}

pub fn place() -> Option<usize> {
    dom::focused()?.get_attribute("data-place")?.parse().ok()
}

pub fn set(place: usize) {
    dom::focus(&format!("[data-place='{place}']"));
}

/// Moves the focus off a pair that is about to vanish, to the nearest tile that stays.
pub fn keep(game: &Game) {
    let staying = places(game, |tile| *tile == Tile::Down);
    let nearest = |from: usize| staying.into_iter().rev().min_by_key(|place| place.abs_diff(from));
    if let Some(place) = place().and_then(nearest) {
        set(place);
    }
}
