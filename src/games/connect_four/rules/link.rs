//! A game as link parameters: `moves`, `first`, `p1`, `p2` and `seed`.

use super::{Game, MovesError, Player, Seat, Seats};
use crate::common::link::Params;
use crate::common::seed::Seed;

const SEAT_NAMES: [(Player, &str); 2] = [(Player::One, "p1"), (Player::Two, "p2")];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Moves(MovesError),
    First(String),
    Seat(Player, String),
}

impl Game {
    /// The game that a link describes, or `None` if it describes none. `fresh` serves when it has no seed.
    pub fn from_link(params: &Params, fresh: Seed) -> Result<Option<Game>, LinkError> {
        if ["moves", "first", "p1", "p2", "seed"].iter().all(|name| params.get(name).is_none()) {
            return Ok(None);
        }
        let first = match params.get("first") {
            None | Some("1") => Player::One,
            Some("2") => Player::Two,
            Some(other) => return Err(LinkError::First(other.to_owned())),
        };
        let mut seats = Seats::default();
        for (player, name) in SEAT_NAMES {
            if let Some(id) = params.get(name) {
                seats.set(player, Seat::from_id(id).ok_or_else(|| LinkError::Seat(player, id.to_owned()))?);
            }
        }
        // People space out the moves that they type.
        let moves =
            params.get("moves").unwrap_or("").replace(|letter: char| letter.is_whitespace() || letter == ',', "");
        let game = Game::new(seats, first, params.get("seed").map_or(fresh, Seed::new));
        game.with_moves(&moves).map(Some).map_err(LinkError::Moves)
    }

    pub fn to_link(&self) -> Params {
        let mut params = Params::default().with("moves", self.move_string());
        if self.first() == Player::Two {
            params = params.with("first", 2);
        }
        for (player, name) in SEAT_NAMES {
            params = params.with(name, self.seats().of(player).id());
        }
        if self.seats().humans() < 2 { params.with("seed", self.seed().text()) } else { params }
    }
}
