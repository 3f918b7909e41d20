//! One player's progress, and every rule that changes it. A refused action changes nothing.
//!
//! Whether something is within reach is the world's question, asked before any of these rules.

mod avatar;
mod bag;
mod catching;
mod challenges;
mod clock;
mod creatures;
mod eggs;
mod gyms;
mod level;
mod saved;
mod saved_gyms;
mod shop;
mod stops;

use std::collections::{BTreeMap, VecDeque};

pub use avatar::{Avatar, Look, NameError, Part};
pub use bag::{Bag, Item};
pub use catching::{BookEntry, Catch, Throw};
pub use challenges::{Challenge, Settlement};
pub use creatures::{Creature, CreatureId};
pub use eggs::{Egg, EggKind, Incubator};
pub use level::Level;
pub use shop::Ware;
pub use stops::{Loot, STOP_REST_MS};

use super::geo::{Metres, Moment};
use super::gyms::Team;
use super::species::Species;
use super::world::{PlaceId, SpawnId};
use crate::common::seed::Dice;

const STARTING_BALLS: u32 = 25;
const NEWS_LIMIT: usize = 20;

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Lacks(Item),
    NoRoomFor(Item),
    AlreadyCaught,
    CollectionFull,
    StopResting { left_ms: i64 },
    NoSuchCreature,
    LastCreature,
    Defending,
    FullStrength,
    FullHealth,
    NoSuchEgg,
    NoFreeIncubator,
    TooManyIncubators,
}

/// Something to celebrate. It waits in the save until the player has seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    LevelUp(Level),
    Hatched {
        egg: EggKind,
        species: Species,
        strength: u16,
        is_new: bool,
    },
    /// Rivals have taken one of the player's gyms, and its defender has come home.
    GymRetaken {
        by: Team,
        defender: Option<Species>,
    },
}

/// Everything that a player has, in real walks or in practice.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    avatar: Avatar,
    xp: u32,
    bag: Bag,
    /// In the order of their ids, which is the order in which they came.
    creatures: Vec<Creature>,
    next_creature: u32,
    book: [BookEntry; Species::ALL.len()],
    /// The latest catches, oldest first.
    caught: VecDeque<SpawnId>,
    has_starter: bool,
    eggs: Vec<Egg>,
    incubators: Vec<Incubator>,
    walked_mm: u64,
    spins: u32,
    /// How many milliseconds of rest each stop had left at `clock`.
    resting: BTreeMap<PlaceId, i64>,
    clock: Moment,
    /// Time that has passed towards the next point of free recovery.
    recovery_ms: i64,
    luck: u64,
    news: Vec<News>,
    gyms: gyms::GymRecord,
}

impl Player {
    /// A new player with 25 balls. `luck` decides what stops and eggs will give.
    pub fn new(avatar: Avatar, luck: u64, now: Moment) -> Player {
        let mut bag = Bag::default();
        bag.add(Item::Ball, STARTING_BALLS);
        Player {
            avatar,
            xp: 0,
            bag,
            creatures: Vec::new(),
            next_creature: 1,
            book: Default::default(),
            caught: VecDeque::new(),
            has_starter: false,
            eggs: Vec::new(),
            incubators: vec![Incubator::LASTING],
            walked_mm: 0,
            spins: 0,
            resting: BTreeMap::new(),
            clock: now,
            recovery_ms: 0,
            luck,
            news: Vec::new(),
            gyms: Default::default(),
        }
    }

    pub fn avatar(&self) -> &Avatar {
        &self.avatar
    }

    pub fn set_avatar(&mut self, avatar: Avatar) {
        self.avatar = avatar;
    }

    pub fn bag(&self) -> &Bag {
        &self.bag
    }

    /// All the distance that has been credited.
    pub fn walked(&self) -> Metres {
        Metres(self.walked_mm as f64 / 1000.0)
    }

    /// How many stops have been spun.
    pub fn spins(&self) -> u32 {
        self.spins
    }

    /// The oldest news that the player has not seen.
    pub fn news(&self) -> Option<News> {
        self.news.first().copied()
    }

    pub fn dismiss_news(&mut self) {
        if !self.news.is_empty() {
            self.news.remove(0);
        }
    }

    fn announce(&mut self, news: News) {
        if self.news.len() == NEWS_LIMIT {
            self.dismiss_news();
        }
        self.news.push(news);
    }

    /// Dice that are never the same twice, and that a reload cannot roll again.
    fn roll(&mut self) -> Dice {
        let mut dice = Dice::new(&[self.luck]);
        self.luck = dice.bits();
        dice
    }
}
