//! What is chosen before a game: board, faces, players and seed.

use crate::common::seed::Seed;
use crate::games::memory::deck::{BuiltIn, Deck};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Forgetful,
    Sharp,
    Master,
}

/// Who sits in one place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Computer(Level),
}

impl Seat {
    pub const ALL: [Seat; 4] =
        [Seat::Human, Seat::Computer(Level::Forgetful), Seat::Computer(Level::Sharp), Seat::Computer(Level::Master)];

    /// The word for the seat in links and saves.
    pub fn id(self) -> &'static str {
        match self {
            Seat::Human => "human",
            Seat::Computer(Level::Forgetful) => "forgetful",
            Seat::Computer(Level::Sharp) => "sharp",
            Seat::Computer(Level::Master) => "master",
        }
    }

    pub fn from_id(id: &str) -> Option<Seat> {
        Seat::ALL.into_iter().find(|seat| id.trim().eq_ignore_ascii_case(seat.id()))
    }
}

/// Where the faces come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Faces {
    Pictures,
    BuiltIn(BuiltIn),
    Own(Deck),
}

impl Faces {
    /// The pairs of texts, unless the faces are pictures.
    pub fn deck(&self) -> Option<Deck> {
        match self {
            Faces::Pictures => None,
            Faces::BuiltIn(deck) => Some(deck.deck()),
            Faces::Own(deck) => Some(deck.clone()),
        }
    }

    /// The largest board that these faces fill.
    pub fn most_tiles(&self) -> usize {
        self.deck().map_or(Setup::MOST_TILES, |deck| Setup::MOST_TILES.min(2 * deck.pairs().len()))
    }

    /// The boards to offer: the usual ones, and one that holds all of a small deck.
    pub fn sizes(&self) -> Vec<usize> {
        let most = self.most_tiles();
        [6, 12, 16, 20, 24, 30].into_iter().filter(|&tiles| tiles < most).chain([most]).collect()
    }
}

/// Everything that decides a deal and who plays it. It is always playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    tiles: usize,
    faces: Faces,
    seats: Vec<Seat>,
    seed: Seed,
}

/// The board, faces and players that were last chosen by hand. Its seed means nothing.
pub struct Choices(pub Setup);

/// Why a set-up cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The number of tiles is odd or out of range.
    Tiles,
    /// The deck fills a board of only `most` tiles.
    SmallDeck {
        most: usize,
    },
    Seats,
}

impl Setup {
    pub const CLASSIC_TILES: usize = 6;
    pub const MOST_TILES: usize = 36;
    pub const MOST_SEATS: usize = 4;

    pub fn new(tiles: usize, faces: Faces, seats: Vec<Seat>, seed: Seed) -> Result<Setup, SetupError> {
        let most = faces.most_tiles();
        if !Setup::is_board(tiles) {
            Err(SetupError::Tiles)
        } else if tiles > most {
            Err(SetupError::SmallDeck { most })
        } else if !(1..=Setup::MOST_SEATS).contains(&seats.len()) {
            Err(SetupError::Seats)
        } else {
            Ok(Setup { tiles, faces, seats, seed })
        }
    }

    pub(crate) fn is_board(tiles: usize) -> bool {
        tiles.is_multiple_of(2) && (Setup::CLASSIC_TILES..=Setup::MOST_TILES).contains(&tiles)
    }

    /// Six picture tiles for one player.
    pub fn classic(seed: Seed) -> Setup {
        Setup { tiles: Setup::CLASSIC_TILES, faces: Faces::Pictures, seats: vec![Seat::Human], seed }
    }

    /// The deal that everybody gets on a date such as `2027-01-05`.
    pub fn daily(date: &str) -> Setup {
        Setup { tiles: 20, ..Setup::classic(Seed::new(&format!("daily-{date}"))) }
    }

    pub fn with_seed(self, seed: Seed) -> Setup {
        Setup { seed, ..self }
    }

    /// With other faces, on a board that they can fill. An own deck gets its largest.
    #[cfg(feature = "page")]
    pub(crate) fn with_faces(self, faces: Faces) -> Setup {
        let wanted = if matches!(faces, Faces::Own(_)) { Setup::MOST_TILES } else { self.tiles };
        let tiles = faces.sizes().into_iter().rfind(|&tiles| tiles <= wanted).unwrap_or(Setup::CLASSIC_TILES);
        Setup { tiles, faces, ..self }
    }

    pub fn tiles(&self) -> usize {
        self.tiles
    }

    pub fn faces(&self) -> &Faces {
        &self.faces
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }
}
