//! Set-ups as links: `tiles`, `players`, `seed` and `deck`.

use super::deck::{BuiltIn, Deck};
use super::rules::{Faces, Seat, Setup, SetupError};
use crate::common::link::Params;
use crate::common::seed::Seed;

/// Why a link cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Setup(SetupError),
    /// The deck is cut short, changed or unknown.
    Deck,
}

/// Whether a link asks for anything.
pub fn is_for_a_game(params: &Params) -> bool {
    ["tiles", "players", "seed", "deck"].iter().any(|name| params.get(name).is_some())
}

/// The set-up that a link asks for, if any. `spare` is the seed for a link that has none.
pub fn read(params: &Params, spare: Seed) -> Result<Option<Setup>, LinkError> {
    if !is_for_a_game(params) {
        return Ok(None);
    }
    let (tiles, players, deck) = (params.get("tiles"), params.get("players"), params.get("deck"));
    let seed = params.get("seed").filter(|text| !text.is_empty()).map(Seed::new);
    let faces = deck.map_or(Some(Faces::Pictures), faces).ok_or(LinkError::Deck)?;
    let tiles = match (tiles, &faces) {
        (Some(tiles), _) => tiles.parse().map_err(|_| LinkError::Setup(SetupError::Tiles))?,
        (None, Faces::Pictures) => Setup::CLASSIC_TILES,
        (None, Faces::BuiltIn(_)) => 12,
        (None, Faces::Own(_)) => faces.most_tiles(),
    };
    let seats = seats(players.unwrap_or("human")).ok_or(LinkError::Setup(SetupError::Seats))?;
    Setup::new(tiles, faces, seats, seed.unwrap_or(spare)).map(Some).map_err(LinkError::Setup)
}

/// The link that gives everybody this deal.
pub fn write(setup: &Setup) -> Params {
    let mut params = Params::default().with("tiles", setup.tiles());
    if setup.seats() != [Seat::Human] {
        params = params.with("players", seats_word(setup.seats()));
    }
    params = params.with("seed", setup.seed().text());
    // The deck comes last, so that its checksum notices when the end of the link is lost.
    match setup.faces() {
        Faces::Pictures => params,
        faces => params.with("deck", faces_word(faces)),
    }
}

pub(super) fn faces(word: &str) -> Option<Faces> {
    if word.eq_ignore_ascii_case("pictures") {
        return Some(Faces::Pictures);
    }
    let built_in = BuiltIn::ALL.into_iter().find(|deck| word.eq_ignore_ascii_case(deck.id()));
    built_in.map(Faces::BuiltIn).or_else(|| Deck::from_code(word).map(Faces::Own))
}

pub(super) fn faces_word(faces: &Faces) -> String {
    match faces {
        Faces::Pictures => "pictures".to_owned(),
        Faces::BuiltIn(deck) => deck.id().to_owned(),
        Faces::Own(deck) => deck.to_code(),
    }
}

pub(super) fn seats(word: &str) -> Option<Vec<Seat>> {
    word.split(['-', ',']).map(Seat::from_id).collect()
}

pub(super) fn seats_word(seats: &[Seat]) -> String {
    seats.iter().map(|seat| seat.id()).collect::<Vec<_>>().join("-")
}
