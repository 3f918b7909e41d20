//! What stands in the deck editor. It is saved at every change, however wrong it is so far.

use super::{Deck, DeckError, Draft, Row};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typing {
    /// The deck that is being changed, unless this is a new one.
    pub original: Option<Deck>,
    pub name: String,
    pub text: String,
    /// The rows, as read, whose tick the user has changed.
    pub flipped: Vec<Row>,
}

impl Typing {
    pub fn of(original: Option<Deck>) -> Typing {
        let name = original.as_ref().map_or("", Deck::name).to_owned();
        Typing { name, text: original.as_ref().map(Deck::to_text).unwrap_or_default(), original, flipped: Vec::new() }
    }

    pub fn is_changed(&self) -> bool {
        *self != Typing::of(self.original.clone())
    }

    pub fn uses(&self, row: &Row) -> bool {
        row.used != self.flipped.contains(row)
    }

    pub fn flip(&mut self, row: &Row) {
        match self.flipped.iter().position(|flipped| flipped == row) {
            Some(index) => drop(self.flipped.remove(index)),
            None => self.flipped.push(row.clone()),
        }
    }

    /// The deck that the text, read as `draft`, makes with these ticks and this name.
    pub fn deck(&self, mut draft: Draft) -> Result<Deck, DeckError> {
        for row in &mut draft.rows {
            row.used = self.uses(row);
        }
        draft.deck(if self.name.trim().is_empty() { draft.title().unwrap_or("") } else { &self.name })
    }

    /// With the text of a file, which also lends its name if nothing else does.
    pub fn with_file(&self, file_name: &str, text: String) -> Result<Typing, DeckError> {
        let has_title = Draft::read(&text)?.title().is_some();
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let name = if self.name.is_empty() && !has_title { stem } else { &self.name };
        Ok(Typing { original: self.original.clone(), name: name.to_owned(), text, flipped: Vec::new() })
    }
}
