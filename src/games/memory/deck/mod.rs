//! Decks of texts, such as `hund;dog` or `7 × 8;56`.

mod built_in;
mod cells;
mod code;
mod draft;
mod typing;

pub use built_in::BuiltIn;
pub use draft::{Draft, Row};
pub(super) use typing::Typing;

use crate::common::lang::Lang;

/// Why text is not a deck. Rows count from 1, as in a spreadsheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckError {
    TooLarge,
    /// The row holds bytes that were not UTF-8.
    Unreadable {
        row: usize,
    },
    OpenQuote {
        row: usize,
    },
    OneText {
        row: usize,
    },
    ManyTexts {
        row: usize,
        texts: usize,
    },
    LongText {
        row: usize,
        characters: usize,
    },
    /// The row is the first one past the limit.
    ManyPairs {
        row: usize,
    },
    FewPairs {
        pairs: usize,
    },
}

/// A named list of pairs that is within the limits and fills the smallest board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    name: String,
    pairs: Vec<[String; 2]>,
}

impl Deck {
    pub const FEWEST_PAIRS: usize = 3;
    pub const MOST_PAIRS: usize = 500;
    pub const MOST_CHARACTERS: usize = 60;
    pub const MOST_BYTES: usize = 1 << 20;

    /// Tidies the texts and checks the limits. A long name is cut.
    pub fn new(name: &str, pairs: Vec<[String; 2]>) -> Result<Deck, DeckError> {
        let rows = pairs.iter().zip(1..).map(|(pair, number)| Row::new(number, pair));
        Draft { rows: rows.collect() }.deck(name)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn pairs(&self) -> &[[String; 2]] {
        &self.pairs
    }

    /// The pairs as somebody would type them.
    pub fn to_text(&self) -> String {
        self.pairs.iter().map(|[one, other]| format!("{};{}\n", cells::typed(one), cells::typed(other))).collect()
    }

    /// A CSV file that a spreadsheet in this language opens as two columns, with no live formula.
    pub fn to_csv(&self, lang: Lang) -> String {
        let separator = lang.pick(';', ',');
        let mut file = String::from('\u{feff}');
        for [one, other] in &self.pairs {
            file += &format!("{}{separator}{}\r\n", cells::exported(one), cells::exported(other));
        }
        file
    }
}

/// The decks that are saved on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library(pub(super) Vec<Deck>);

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
    #[cfg(feature = "page")]
    pub(super) fn replace(&mut self, old: Option<Deck>, new: Option<Deck>) -> Option<Library> {
        let lives_on = |old: &Deck| {
            new.as_ref()
                .is_some_and(|new| new.name == old.name && old.pairs.iter().all(|pair| new.pairs.contains(pair)))
        };
        old.iter().for_each(|old| self.remove(old));
        let lost = old.filter(|old| !lives_on(old));
        new.into_iter().for_each(|new| self.keep(new));
        lost.map(|deck| Library(vec![deck]))
    }
}

/// Text as a tile shows it: single spaces, and none of the invisible marks that come with pasting.
fn tidy(text: &str) -> String {
    let is_invisible = |letter: char| letter.is_control() || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{feff}');
    let visible: String = text.chars().filter(|&letter| letter.is_whitespace() || !is_invisible(letter)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}
