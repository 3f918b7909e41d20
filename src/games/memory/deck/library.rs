//! The own decks.

use super::Deck;

/// The decks that are saved on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library(pub(crate) Vec<Deck>);

impl Library {
    pub fn decks(&self) -> &[Deck] {
        &self.0
    }

    /// Adds a deck unless the very same one is there. A shared name replaces nothing.
    pub fn keep(&mut self, deck: Deck) {
        if !self.0.contains(&deck) {
            self.0.push(deck);
        }
    }

    pub fn remove(&mut self, deck: &Deck) {
        self.0.retain(|kept| kept != deck);
    }

    /// Puts a deck in the place of another, or of none. Gives back the old one, unless all of it lives on.
    pub(crate) fn replace(&mut self, old: Option<Deck>, new: Option<Deck>) -> Option<Library> {
        let kept = new.as_ref().map(Deck::sides).unwrap_or_default();
        let lives_on = |old: &Deck| {
            new.as_ref().is_some_and(|new| new.name == old.name && old.sides().iter().all(|pair| kept.contains(pair)))
        };
        old.iter().for_each(|old| self.remove(old));
        let lost = old.filter(|old| !lives_on(old));
        new.into_iter().for_each(|new| self.keep(new));
        lost.map(|deck| Library(vec![deck]))
    }
}
