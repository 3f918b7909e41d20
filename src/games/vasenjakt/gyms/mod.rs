//! Gyms, the three teams and the computer rivals. What a player does at a gym is in `player`.

mod claim;
mod rivals;

use serde::{Deserialize, Serialize};

pub use claim::Claim;
pub use rivals::Rival;
pub(super) use rivals::{Day, raiders, rival_gym, roster};

use super::battle::Fighter;
use super::geo::Metres;
use super::player::{CreatureId, Level};
use super::species::Species;

/// The player's level at which gyms open.
pub const OPENING_LEVEL: Level = Level(5);
/// How near a gym must be.
pub const REACH: Metres = Metres(40.0);
/// The most creatures that go into one battle.
pub const PARTY_SIZE: usize = 6;
/// What taking a gym gives.
pub const WIN_XP: u32 = 100;
pub const COINS_PER_GYM: u32 = 10;
/// The most gyms that count towards the award.
pub const AWARD_GYMS: usize = 10;
pub const AWARD_WAIT_MS: i64 = 21 * HOUR_MS;

pub(super) const HOUR_MS: i64 = 3_600_000;
pub(super) const DAY_MS: i64 = 24 * HOUR_MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Team {
    Oak,
    Aurora,
    Ember,
}

impl Team {
    pub const ALL: [Team; 3] = [Team::Oak, Team::Aurora, Team::Ember];

    /// The name of its emblem in `assets/vasenjakt/teams/`.
    pub fn id(self) -> &'static str {
        ["oak", "aurora", "ember"][self as usize]
    }
}

/// Whose a defender is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trainer {
    Player(CreatureId),
    Computer(Rival),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defender {
    pub species: Species,
    pub strength: u16,
    pub trainer: Trainer,
}

impl Defender {
    pub fn fighter(self) -> Fighter {
        Fighter::new(self.species, self.strength, 100)
    }
}

/// A gym as it stands today.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gym {
    pub team: Team,
    /// Also its number of slots. Computer trainers fill all but one, which is left for the player.
    pub level: u8,
    /// In the order in which they are met.
    pub defenders: Vec<Defender>,
}

impl Gym {
    pub const TOP_LEVEL: u8 = 6;

    /// The defender that is shown on the map: the player's own, or else the strongest.
    pub fn leader(&self) -> Option<Species> {
        self.defenders.last().map(|defender| defender.species)
    }

    pub fn has_players_defender(&self) -> bool {
        self.defenders.iter().any(|defender| matches!(defender.trainer, Trainer::Player(_)))
    }
}

/// Why something cannot be done at a gym.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GymRefusal {
    LevelTooLow {
        xp_left: u32,
    },
    TooFar {
        metres: u32,
    },
    NoTeam,
    TeamChosen,
    /// A party is one to six different creatures.
    BadParty,
    NoSuchCreature,
    Fainted,
    Defending,
    LastCreature,
    OtherTeam,
    HasDefender,
    AlreadySettled,
    NoGymsHeld,
    AwardWaits {
        left_ms: i64,
    },
}
