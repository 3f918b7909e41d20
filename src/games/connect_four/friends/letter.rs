//! A game as the link that one friend sends to the other.

use serde::{Deserialize, Serialize};

use crate::common::link::{Params, pack, unpack};
use crate::common::seed::Seed;
use crate::common::typed::shortened;
use crate::games::connect_four::rules::{Game, Player, Seat, Seats};

pub const PARAMETER: &str = "friend";
pub const LONGEST_NAME: usize = 14;
const MOST_LETTERS: usize = 1_000;

/// What the two devices have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub id: u32,
    /// By player. Empty until that player has given one.
    pub names: [String; 2],
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterError {
    Damaged,
    Newer,
    AgainstRules,
}

/// The id, the names, who began, and the moves.
#[derive(Serialize, Deserialize)]
pub struct Written(u32, [String; 2], Player, String);

impl Letter {
    pub fn new(id: u32, names: [String; 2], first: Player) -> Letter {
        let names = names.map(|name| shortened(&name, LONGEST_NAME));
        Letter { id, names, game: Game::new(Seats([Seat::Human; 2]), first, Seed::new("")) }
    }

    /// Who moved last. An empty board is an invitation, from the one who does not begin.
    pub fn sender(&self) -> Player {
        self.game.player_of(self.game.moves().len()).other()
    }

    /// Whether this is `earlier`, as it stood or played on from there.
    pub fn contains(&self, earlier: &Letter) -> bool {
        (self.id, self.game.first()) == (earlier.id, earlier.game.first())
            && self.game.moves().starts_with(earlier.game.moves())
    }

    pub fn written(&self) -> Written {
        Written(self.id, self.names.clone(), self.game.first(), self.game.move_string())
    }

    pub fn read(Written(id, names, first, moves): Written) -> Option<Letter> {
        let letter = Letter::new(id, names, first);
        Some(Letter { game: letter.game.with_moves(&moves).ok()?, ..letter })
    }

    pub fn to_link(&self) -> Params {
        let json = serde_json::to_vec(&self.written()).expect("a letter is plain data");
        Params::default().with(PARAMETER, pack("1", &json))
    }

    pub fn from_code(code: &str) -> Result<Letter, LetterError> {
        let (version, json) =
            Some(code).filter(|code| code.len() <= MOST_LETTERS).and_then(unpack).ok_or(LetterError::Damaged)?;
        if version != "1" {
            return Err(LetterError::Newer);
        }
        Letter::read(serde_json::from_slice(&json).map_err(|_| LetterError::Damaged)?).ok_or(LetterError::AgainstRules)
    }
}
