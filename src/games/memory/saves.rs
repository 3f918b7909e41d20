//! The stored shapes of a game in progress, the best results, the own decks, the editor and the last choices.

use serde::{Deserialize, Serialize};

use super::deck::{Deck, Library, Row, Typing};
use super::link;
use super::records::{Records, Solo};
use super::rules::{Choices, Game, Setup};
use crate::common::link::Params;
use crate::common::save::{Save, SaveError};
use crate::common::seed::Seed;

/// A set-up in the words of a link, and every pick, the computers' included.
#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    tiles: usize,
    players: String,
    seed: String,
    deck: String,
    picks: Vec<usize>,
    millis: u32,
}

impl Save for Game {
    const KIND: &'static str = "memory";
    const VERSION: u32 = 1;
    type Saved = SavedGame;

    fn to_saved(&self) -> SavedGame {
        let setup = self.setup();
        SavedGame {
            tiles: setup.tiles(),
            players: link::seats_word(setup.seats()),
            seed: setup.seed().text().to_owned(),
            deck: link::faces_word(setup.faces()),
            picks: self.picks().to_vec(),
            millis: self.millis(),
        }
    }

    /// Replays the picks. The last two tiles stay up, to be judged again before the players' eyes.
    fn from_saved(saved: SavedGame) -> Result<Game, SaveError> {
        let (faces, seats) = link::faces(&saved.deck).zip(link::seats(&saved.players)).ok_or(SaveError::Damaged)?;
        let setup = Setup::new(saved.tiles, faces, seats, Seed::new(&saved.seed));
        let mut game = Game::dealt(setup.map_err(|_| SaveError::AgainstRules)?);
        for place in saved.picks {
            game.settle();
            game.pick(place).map_err(|_| SaveError::AgainstRules)?;
        }
        game.spend(saved.millis);
        Ok(game)
    }
}

/// The parameters of a link.
impl Save for Choices {
    const KIND: &'static str = "memory-choices";
    const VERSION: u32 = 1;
    type Saved = String;

    fn to_saved(&self) -> String {
        link::write(&self.0).without("seed").to_string()
    }

    fn from_saved(saved: String) -> Result<Choices, SaveError> {
        link::read(&Params::parse(&saved), Seed::new("")).ok().flatten().map(Choices).ok_or(SaveError::Damaged)
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedResult {
    tiles: usize,
    turns: u32,
    slips: u32,
    millis: u32,
}

impl Save for Records {
    const KIND: &'static str = "memory-records";
    const VERSION: u32 = 1;
    type Saved = Vec<SavedResult>;

    fn to_saved(&self) -> Vec<SavedResult> {
        self.0.iter().map(|&Solo { tiles, turns, slips, millis }| SavedResult { tiles, turns, slips, millis }).collect()
    }

    fn from_saved(saved: Vec<SavedResult>) -> Result<Records, SaveError> {
        let mut records = Records::default();
        for SavedResult { tiles, turns, slips, millis } in saved {
            let is_possible = Setup::is_board(tiles) && turns.saturating_sub(slips) as usize >= tiles / 2;
            if !is_possible || records.best(tiles).is_some() {
                return Err(SaveError::AgainstRules);
            }
            records.enter(Solo { tiles, turns, slips, millis });
        }
        Ok(records)
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedDeck {
    name: String,
    pairs: Vec<[String; 2]>,
}

impl Save for Library {
    const KIND: &'static str = "memory-decks";
    const VERSION: u32 = 1;
    type Saved = Vec<SavedDeck>;

    fn to_saved(&self) -> Vec<SavedDeck> {
        self.0.iter().map(|deck| SavedDeck { name: deck.name().to_owned(), pairs: deck.pairs().to_vec() }).collect()
    }

    fn from_saved(saved: Vec<SavedDeck>) -> Result<Library, SaveError> {
        let decks = saved.into_iter().map(|deck| Deck::new(&deck.name, deck.pairs));
        decks.collect::<Result<_, _>>().map(Library).map_err(|_| SaveError::AgainstRules)
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedTyping {
    /// As in a link.
    original: Option<String>,
    name: String,
    text: String,
    /// Each row's number, its texts, and whether it was used before it was flipped.
    flipped: Vec<(usize, Vec<String>, bool)>,
}

impl Save for Typing {
    const KIND: &'static str = "memory-draft";
    const VERSION: u32 = 1;
    type Saved = SavedTyping;

    fn to_saved(&self) -> SavedTyping {
        let Typing { original, name, text, flipped } = self.clone();
        let flipped = flipped.into_iter().map(|row| (row.number, row.texts, row.used)).collect();
        SavedTyping { original: original.as_ref().map(Deck::to_code), name, text, flipped }
    }

    fn from_saved(SavedTyping { original, name, text, flipped }: SavedTyping) -> Result<Typing, SaveError> {
        let original = original.map(|code| Deck::from_code(&code).ok_or(SaveError::Damaged)).transpose()?;
        let flipped = flipped.into_iter().map(|(number, texts, used)| Row { number, texts, used }).collect();
        Ok(Typing { original, name, text, flipped })
    }
}
