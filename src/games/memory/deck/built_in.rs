//! The decks that come with the game. Seeds depend on their rows, so add a deck rather than change one.

use strum::{EnumCount, VariantArray};

use super::art::Picture;
use super::{Deck, Side};
use crate::common::lang::{Lang, Phrase};
use crate::common::variants::all;

/// A deck that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum BuiltIn {
    Animals,
    Sums,
    SmallTimes,
    LargeTimes,
}

const ANIMALS: &str = "hund;dog katt;cat häst;horse ko;cow gris;pig får;sheep get;goat höna;hen anka;duck \
    kanin;rabbit mus;mouse räv;fox varg;wolf björn;bear älg;moose ekorre;squirrel igelkott;hedgehog uggla;owl \
    groda;frog orm;snake fisk;fish säl;seal val;whale haj;shark myra;ant bi;bee fjäril;butterfly spindel;spider \
    apa;monkey lejon;lion";

impl BuiltIn {
    pub const ALL: [BuiltIn; BuiltIn::COUNT] = all();

    /// The word for the deck in links and saves.
    pub fn id(self) -> &'static str {
        match self {
            BuiltIn::Animals => "animals",
            BuiltIn::Sums => "sums",
            BuiltIn::SmallTimes => "times-2-5",
            BuiltIn::LargeTimes => "times-6-10",
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            BuiltIn::Animals => Phrase("Djur på svenska och engelska", "Animals in Swedish and English"),
            BuiltIn::Sums => Phrase("Plus upp till 20", "Sums up to 20"),
            BuiltIn::SmallTimes => Phrase("Gångertabellerna 2–5", "Times tables 2–5"),
            BuiltIn::LargeTimes => Phrase("Gångertabellerna 6–10", "Times tables 6–10"),
        }
    }

    pub fn deck(self) -> Deck {
        let pairs = match self {
            BuiltIn::Animals => {
                let words = ANIMALS.split(' ').filter_map(|pair| pair.split_once(';'));
                words.map(|(swedish, english)| [swedish.to_owned(), english.to_owned()]).collect()
            }
            BuiltIn::Sums => table(1, 10, '+', |one, other| one + other),
            BuiltIn::SmallTimes => table(2, 5, '×', |one, other| one * other),
            BuiltIn::LargeTimes => table(6, 10, '×', |one, other| one * other),
        };
        Deck { name: self.id().to_owned(), pairs, picture_pairs: Vec::new(), languages: Default::default() }
    }
}

/// Each drawn face with its word, for children who are learning to read.
pub fn picture_words(lang: Lang) -> Deck {
    let pair = |picture: Picture| {
        let word = picture.name().get(lang);
        [Side::of_image(picture.id(), word), Side::of_text(word)]
    };
    let languages = [lang.tag(); 2].map(str::to_owned);
    Deck { name: String::new(), pairs: Vec::new(), picture_pairs: Picture::all().map(pair).collect(), languages }
}

/// Each number from `first` to `last` with each from 1 to 10.
fn table(first: u32, last: u32, sign: char, answer: fn(u32, u32) -> u32) -> Vec<[String; 2]> {
    let pair = move |one, other| [format!("{one} {sign} {other}"), answer(one, other).to_string()];
    (first..=last).flat_map(|one| (1..=10).map(move |other| pair(one, other))).collect()
}
