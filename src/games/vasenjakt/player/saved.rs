//! A player as a saved snapshot.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::avatar::{Avatar, Look, Part};
use super::bag::Bag;
use super::checks::require;
use super::egg::{Egg, EggKind, Incubator};
use super::item::Item;
use super::news::News;
use super::recent_catches::{MOST_CATCHES, RecentCatches};
use super::saved_gyms::SavedGyms;
use super::state::{BookEntry, Player};
use crate::common::save::{Save, SaveError};
use crate::games::vasenjakt::creature::{Creature, CreatureId};
use crate::games::vasenjakt::geo::Moment;
use crate::games::vasenjakt::gyms::Team;
use crate::games::vasenjakt::level::Level;
use crate::games::vasenjakt::species::Species;
use crate::games::vasenjakt::world::{PlaceId, SpawnId};

#[derive(Serialize, Deserialize)]
pub struct SavedPlayer {
    name: String,
    look: [u8; 10],
    xp: u32,
    /// Balls, food, potions and coins.
    bag: [u32; 4],
    /// Id, species, strength and health. Rows keep a large collection small.
    creatures: Vec<(u32, Species, u16, u8)>,
    next_creature: u32,
    /// Each species that has been seen, and how many were caught.
    book: Vec<(Species, u32)>,
    /// Cell and time slot, as `RecentCatches` keeps them.
    caught: Vec<(u64, i64)>,
    has_starter: bool,
    /// In kilometres.
    eggs: Vec<u32>,
    incubators: Vec<SavedIncubator>,
    walked_mm: u64,
    spins: u32,
    /// Cell and milliseconds left.
    resting: Vec<(u64, i64)>,
    clock: i64,
    recovery_ms: i64,
    luck: u64,
    news: Vec<SavedNews>,
    #[serde(default)]
    gyms: SavedGyms,
}

#[derive(Serialize, Deserialize)]
struct SavedIncubator {
    uses_left: Option<u8>,
    /// Kilometres to walk, and millimetres walked.
    egg: Option<(u32, u32)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedNews {
    LevelUp(u32),
    /// Kilometres, species, strength, and whether the species was new.
    Hatched(u32, Species, u16, bool),
    /// The team that took it, and the defender that came home.
    GymRetaken(Team, Option<Species>),
}

impl Save for Player {
    const KIND: &'static str = "vasenjakt-player";
    const VERSION: u32 = 1;
    type Saved = SavedPlayer;

    fn to_saved(&self) -> SavedPlayer {
        let seen = Species::ALL.into_iter().filter(|species| self.book(*species).seen);
        SavedPlayer {
            name: self.avatar.name().to_owned(),
            look: Part::ALL.map(|part| self.avatar.look().get(part)),
            xp: self.xp,
            bag: Item::ALL.map(|item| self.bag.count(item)),
            creatures: self.creatures.iter().map(|one| (one.id.0, one.species, one.strength, one.health)).collect(),
            next_creature: self.next_creature,
            book: seen.map(|species| (species, self.book(species).caught)).collect(),
            caught: self.caught.spawns().iter().map(|spawn| (spawn.cell, spawn.slot)).collect(),
            has_starter: self.has_starter,
            eggs: self.eggs.iter().map(|egg| egg.kind.km()).collect(),
            incubators: self.incubators.iter().map(SavedIncubator::from).collect(),
            walked_mm: self.walked_mm,
            spins: self.spins,
            resting: self.resting.iter().map(|(stop, left)| (stop.0, *left)).collect(),
            clock: self.clock.0,
            recovery_ms: self.recovery_ms,
            luck: self.luck,
            news: self.news.iter().map(SavedNews::from).collect(),
            gyms: SavedGyms::from(&self.gyms),
        }
    }

    fn from_saved(saved: SavedPlayer) -> Result<Player, SaveError> {
        require(Part::ALL.iter().zip(saved.look).all(|(part, choice)| choice < part.choices()))?;
        require(saved.bag.iter().all(|count| *count <= Bag::LIMIT) && saved.caught.len() <= MOST_CATCHES)?;
        let mut bag = Bag::default();
        for (item, count) in Item::ALL.into_iter().zip(saved.bag) {
            bag.add(item, count);
        }
        let mut book = [BookEntry::default(); Species::ALL.len()];
        for (species, caught) in saved.book {
            book[species as usize] = BookEntry { seen: true, caught };
        }
        let mut resting = BTreeMap::new();
        for (cell, left) in saved.resting {
            resting.insert(PlaceId(cell), left);
        }
        let creature = |(id, species, strength, health)| Creature { id: CreatureId(id), species, strength, health };
        let player = Player {
            avatar: Avatar::new(&saved.name, Look::from_bytes(saved.look)).map_err(|_| SaveError::AgainstRules)?,
            xp: saved.xp,
            bag,
            creatures: saved.creatures.into_iter().map(creature).collect(),
            next_creature: saved.next_creature,
            book,
            caught: RecentCatches::from_saved(
                saved.caught.into_iter().map(|(cell, slot)| SpawnId { cell, slot }).collect(),
            ),
            has_starter: saved.has_starter,
            eggs: saved.eggs.into_iter().map(|km| egg(km, 0)).collect::<Result<_, _>>()?,
            incubators: saved.incubators.into_iter().map(SavedIncubator::open).collect::<Result<_, _>>()?,
            walked_mm: saved.walked_mm,
            spins: saved.spins,
            resting,
            clock: Moment(saved.clock),
            recovery_ms: saved.recovery_ms,
            luck: saved.luck,
            news: saved.news.into_iter().map(SavedNews::open).collect::<Result<_, _>>()?,
            gyms: saved.gyms.into(),
        };
        player.check()?;
        Ok(player)
    }
}

impl From<&Incubator> for SavedIncubator {
    fn from(incubator: &Incubator) -> SavedIncubator {
        SavedIncubator { uses_left: incubator.uses_left, egg: incubator.egg.map(|egg| (egg.kind.km(), egg.walked_mm)) }
    }
}

impl SavedIncubator {
    fn open(self) -> Result<Incubator, SaveError> {
        Ok(Incubator { uses_left: self.uses_left, egg: self.egg.map(|(km, walked)| egg(km, walked)).transpose()? })
    }
}

impl From<&News> for SavedNews {
    fn from(news: &News) -> SavedNews {
        match *news {
            News::GymRetaken { by, defender } => SavedNews::GymRetaken(by, defender),
            News::LevelUp(level) => SavedNews::LevelUp(level.0),
            News::Hatched { egg, species, strength, is_new } => SavedNews::Hatched(egg.km(), species, strength, is_new),
        }
    }
}

impl SavedNews {
    fn open(self) -> Result<News, SaveError> {
        Ok(match self {
            SavedNews::GymRetaken(by, defender) => News::GymRetaken { by, defender },
            SavedNews::LevelUp(level) => News::LevelUp(Level(level)),
            SavedNews::Hatched(km, species, strength, is_new) => {
                News::Hatched { egg: egg(km, 0)?.kind, species, strength, is_new }
            }
        })
    }
}

fn egg(km: u32, walked_mm: u32) -> Result<Egg, SaveError> {
    let kind = EggKind::ALL.into_iter().find(|kind| kind.km() == km && walked_mm <= kind.mm());
    kind.map(|kind| Egg { kind, walked_mm }).ok_or(SaveError::AgainstRules)
}
