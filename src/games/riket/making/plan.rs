//! What the editor does to a sheet, which need not be a sound kingdom meanwhile.

use std::ops::Range;

use crate::common::lang::{Lang, Phrase};
use crate::games::riket::duel::{Habit, Move, Pattern, Rule, Symbol};
use crate::games::riket::kingdom::{Key, PLACE_PICTURES, PORTRAITS, Record, Sheet, pictures, square, square_name};
use crate::games::riket::world::{Site, Who};

impl Sheet {
    /// A home with a wallet in it, and nothing else.
    pub fn starter(lang: Lang) -> Sheet {
        let mut sheet = Sheet(vec![Record::new(Key::Kingdom, lang.pick("Mitt rike", "My kingdom")).with(Key::Minutes, "5")]);
        sheet.add_place(1, 1, lang);
        sheet.0.push(Record::new(Key::Thing, lang.pick("plånbok", "wallet")).with(Key::Coins, "5"));
        sheet
    }

    /// The indices of all places, or of all people.
    pub fn all(&self, kind: Key) -> Vec<usize> {
        (0..self.0.len()).filter(|index| self.0[*index].kind() == kind).collect()
    }

    pub fn place_on(&self, x: i32, y: i32) -> Option<usize> {
        self.all(Key::Place).into_iter().find(|index| square(self.0[*index].value(Key::Square)) == Some((x, y)))
    }

    /// A place with its people and things.
    pub fn stretch(&self, place: usize) -> Range<usize> {
        place..self.all(Key::Place).into_iter().find(|next| *next > place).unwrap_or(self.0.len())
    }

    /// The slot of a place or a person.
    pub fn picture(&self, index: usize) -> Option<usize> {
        let kind = self.0.get(index)?.kind();
        pictures(self, kind).ok()?.get(self.all(kind).iter().position(|other| *other == index)?).copied()
    }

    /// Whoever had that picture gets this one's in exchange.
    pub fn set_picture(&mut self, index: usize, slot: usize, lang: Lang) {
        let (kind, old) = (self.0[index].kind(), self.picture(index));
        let names = if kind == Key::Place { PLACE_PICTURES } else { PORTRAITS };
        if let Some(other) = self.all(kind).into_iter().find(|other| self.picture(*other) == Some(slot)) {
            self.0[other].set(Key::Picture, lang, old.map_or("", |old| names[old].get(lang)));
        }
        self.0[index].set(Key::Picture, lang, names[slot].get(lang));
    }

    /// A record with a free picture and that picture's classic name, unless all twelve are taken.
    fn fresh(&self, kind: Key, lang: Lang) -> Option<Record> {
        let taken = pictures(self, kind).unwrap_or_default();
        let slot = (0..PORTRAITS.len()).find(|slot| !taken.contains(slot)).filter(|_| self.all(kind).len() < PORTRAITS.len())?;
        let (name, picture): (Phrase, Phrase) = match kind {
            Key::Place => (Site::ALL[slot].name(), PLACE_PICTURES[slot]),
            _ => (Who::ALL[slot].name(), PORTRAITS[slot]),
        };
        Some(Record::new(kind, name.get(lang)).with(Key::Picture, picture.get(lang)))
    }

    pub fn add_place(&mut self, x: i32, y: i32, lang: Lang) -> Option<usize> {
        self.0.push(self.fresh(Key::Place, lang)?.with(Key::Square, &square_name(x, y)));
        Some(self.0.len() - 1)
    }

    pub fn add_person(&mut self, place: usize, lang: Lang) -> Option<usize> {
        let habit = Habit(Pattern::Rules(vec![Rule { conditions: Vec::new(), then: Move::Only(Symbol::Rock) }]));
        let person = self.fresh(Key::Person, lang)?.with(Key::Coins, "15").with(Key::Stake, "5");
        let index = self.stretch(place).end;
        self.0.insert(index, person.with(Key::Habit, &habit.write(lang)));
        Some(index)
    }

    /// Makes a place the first, where the player starts, or the last, where Robin waits. Gives its new index.
    pub fn move_place(&mut self, place: usize, is_first: bool) -> usize {
        let moved: Vec<Record> = self.0.drain(self.stretch(place)).collect();
        let index = if is_first { 1 } else { self.0.len() };
        self.0.splice(index..index, moved);
        index
    }
}
