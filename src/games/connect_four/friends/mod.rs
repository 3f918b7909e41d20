//! Games with friends on other devices, played a link at a time.

mod game;
pub mod letter;
#[cfg(test)]
mod tests;
pub mod text;

pub use game::{FriendGame, Turn};
pub use letter::{Letter, LetterError};
use serde::{Deserialize, Serialize};

use super::rules::Player;
use crate::common::save::{Save, SaveError};

pub const MOST_GAMES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friends {
    /// The name that this device last played under.
    pub name: String,
    /// The oldest first.
    pub games: Vec<FriendGame>,
}

/// What a link turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    NewGame,
    TheirMove,
    SeenAlready,
    Answered,
    Old,
    MyOwn,
    /// Its moves are not those on this device, which are left as they are.
    Differs,
}

/// All the games in the list are unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListFull;

impl Friends {
    pub fn get(&self, key: u32) -> Option<&FriendGame> {
        self.games.iter().find(|game| game.key == key)
    }

    pub fn get_mut(&mut self, key: u32) -> Option<&mut FriendGame> {
        self.games.iter_mut().find(|game| game.key == key)
    }

    /// Takes a game out, as a list of its own.
    pub fn remove(&mut self, key: u32) -> Friends {
        Friends { name: String::new(), games: self.games.extract_if(.., |game| game.key == key).collect() }
    }

    /// Adds a game, in place of the oldest finished one if the list is full, and gives its key.
    pub fn add(&mut self, letter: Letter, me: Player) -> Result<u32, ListFull> {
        if self.games.len() >= MOST_GAMES {
            let finished = self.games.iter().position(|game| game.turn() == Turn::Over).ok_or(ListFull)?;
            self.games.remove(finished);
        }
        Ok(self.push(FriendGame { key: 0, me, letter, is_sent: false }))
    }

    fn push(&mut self, game: FriendGame) -> u32 {
        let key = self.games.iter().map(|game| game.key.wrapping_add(1)).max().unwrap_or(1);
        self.games.push(FriendGame { key, ..game });
        key
    }

    pub fn rematch(&mut self, of: &FriendGame) -> Result<u32, ListFull> {
        let letter = of.rematch();
        let begun = self.games.iter().find(|game| game.letter.id == letter.id).map(|game| game.key);
        begun.map_or_else(|| self.add(letter, of.me), Ok)
    }

    /// Opens a link. It changes no game but its own, and that one only by adding moves.
    pub fn receive(&mut self, letter: Letter) -> Result<(u32, News), ListFull> {
        let Some(known) = self.in_line_with(&letter) else {
            return match self.games.iter().find(|game| game.letter.id == letter.id) {
                Some(other) => Ok((other.key, News::Differs)),
                None => Ok((self.add(letter.clone(), letter.sender().other())?, News::NewGame)),
            };
        };
        let ahead = letter.game.moves().len() as isize - known.letter.game.moves().len() as isize;
        let news = match ahead {
            // It holds a move of mine that was not made here.
            2.. => return Ok((known.key, News::Differs)),
            _ if letter.sender() == known.me => News::MyOwn,
            1 => News::TheirMove,
            0 => News::SeenAlready,
            -1 => News::Answered,
            _ => News::Old,
        };
        if ahead == 1 {
            known.catch_up(letter);
        }
        Ok((known.key, news))
    }

    /// Of the versions of the letter's game that agree with it, the one that has come furthest.
    fn in_line_with(&mut self, letter: &Letter) -> Option<&mut FriendGame> {
        let agrees = |game: &&mut FriendGame| game.letter.contains(letter) || letter.contains(&game.letter);
        self.games.iter_mut().filter(agrees).max_by_key(|game| game.letter.game.moves().len())
    }

    /// Every game of both, each as far as it has come. A merge may pass the limit, since it must lose nothing.
    pub fn with(mut self, other: Friends) -> Friends {
        for game in other.games {
            match self.in_line_with(&game.letter).filter(|known| known.me == game.me) {
                Some(known) if known.letter.contains(&game.letter) => {}
                Some(known) => *known = FriendGame { key: known.key, ..game },
                None => _ = self.push(game),
            }
        }
        Friends { name: if self.name.is_empty() { other.name } else { self.name }, games: self.games }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedFriends {
    name: String,
    games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    key: u32,
    me: Player,
    letter: letter::Written,
    is_sent: bool,
}

impl Save for Friends {
    const KIND: &'static str = "fyra-i-rad-friends";
    const VERSION: u32 = 1;
    type Saved = SavedFriends;

    fn to_saved(&self) -> SavedFriends {
        let saved =
            |&FriendGame { key, me, ref letter, is_sent }| SavedGame { key, me, letter: letter.written(), is_sent };
        SavedFriends { name: self.name.clone(), games: self.games.iter().map(saved).collect() }
    }

    fn from_saved(saved: SavedFriends) -> Result<Friends, SaveError> {
        let read = |SavedGame { key, me, letter, is_sent }| {
            Some(FriendGame { key, me, letter: Letter::read(letter)?, is_sent })
        };
        let games = saved.games.into_iter().map(read).collect::<Option<_>>();
        Ok(Friends { name: saved.name, games: games.ok_or(SaveError::AgainstRules)? })
    }
}
