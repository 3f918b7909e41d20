//! A player as a saved snapshot, and the checks that it must pass to be played again.

use serde::{Deserialize, Serialize};

use super::catching::REMEMBERED_CATCHES;
use super::clock::RECOVERY_MS_PER_PERCENT;
use super::saved_gyms::SavedGyms;
use super::*;
use crate::common::save::{Save, SaveError};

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
    /// Cell and time slot.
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
            caught: self.caught.iter().map(|spawn| (spawn.cell, spawn.slot)).collect(),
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
        require(saved.bag.iter().all(|count| *count <= Bag::LIMIT))?;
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
            caught: saved.caught.into_iter().map(|(cell, slot)| SpawnId { cell, slot }).collect(),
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
        player.check_collection()?;
        player.check_eggs()?;
        player.check_waits()?;
        player.check_gyms()?;
        Ok(player)
    }
}

impl Player {
    fn check_collection(&self) -> Result<(), SaveError> {
        require(self.creatures.len() <= Player::COLLECTION_LIMIT && self.caught.len() <= REMEMBERED_CATCHES)?;
        require(self.needs_starter() || !self.creatures.is_empty())?;
        require(self.creatures.is_sorted_by(|earlier, later| earlier.id < later.id))?;
        require(self.creatures.iter().all(|creature| {
            creature.id.0 < self.next_creature
                && (1..=Creature::MAX_STRENGTH).contains(&creature.strength)
                && creature.health <= Creature::FULL_HEALTH
                && self.book(creature.species).caught > 0
        }))
    }

    fn check_eggs(&self) -> Result<(), SaveError> {
        require(self.egg_count() <= Player::EGG_SLOTS && self.incubators.len() <= Player::EGG_SLOTS)?;
        let (lasting, bought) = self.incubators.split_first().ok_or(SaveError::AgainstRules)?;
        require(lasting.uses_left.is_none() && bought.iter().all(|one| matches!(one.uses_left, Some(1..=3))))
    }

    fn check_waits(&self) -> Result<(), SaveError> {
        require(self.resting.values().all(|left| (1..=STOP_REST_MS).contains(left)))?;
        require((0..RECOVERY_MS_PER_PERCENT).contains(&self.recovery_ms) && self.news.len() <= NEWS_LIMIT)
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

pub(super) fn require(rule_holds: bool) -> Result<(), SaveError> {
    if rule_holds { Ok(()) } else { Err(SaveError::AgainstRules) }
}
