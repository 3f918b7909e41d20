//! Which game opens, and what a save must not write over.

use crate::common::kept::{Played, Worth};
use crate::common::link::Params;
use crate::common::save;
use crate::common::seed::Seed;

#[derive(Debug, PartialEq, Eq)]
pub enum Opening<T> {
    New,
    Saved(T),
    /// A saved game stays stored until this one is first saved.
    Linked {
        game: T,
        saved: Option<T>,
    },
}

/// A link that cannot be read changes nothing, and its error comes along.
pub fn decide<T: Played>(link: &Params, saved: Option<T>, spare: Seed) -> (Opening<T>, Option<T::LinkError>) {
    match T::read_link(link, saved.as_ref(), spare) {
        Ok(linked) => (choose(link, linked, saved), None),
        Err(error) => (choose(link, None, saved), Some(error)),
    }
}

/// The link's game, unless the link only leads on to the saved one.
pub(crate) fn choose<T: Played>(link: &Params, linked: Option<T>, saved: Option<T>) -> Opening<T> {
    match linked.filter(|_| !saved.as_ref().is_some_and(|saved| saved.is_continued_by(link))) {
        Some(game) => Opening::Linked { game, saved },
        None => saved.map_or(Opening::New, Opening::Saved),
    }
}

/// The stored game, if saving `next` would lose it. `own` is the stored text that `next` was played on from,
/// so another text there is a game that was left, or another tab's.
pub fn displaced<T: Played>(stored: &str, own: Option<&str>, next: &T) -> Option<T> {
    let stored: T = save::decode(Some(stored).filter(|stored| Some(*stored) != own)?).ok()?;
    (stored.worth() != Worth::Nothing && !next.contains(&stored)).then_some(stored)
}
