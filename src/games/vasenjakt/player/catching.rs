//! What a throw costs and gives, and the creature book.

use super::item::Item;
use super::refusal::Refusal;
use super::state::{BookEntry, Player};
use crate::games::vasenjakt::creature::Creature;
use crate::games::vasenjakt::species::{Species, Wild};
use crate::games::vasenjakt::world::SpawnId;

const NEW_SPECIES_XP: u32 = 500;
const KNOWN_SPECIES_XP: u32 = 100;

/// How a throw ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Miss,
    Hit { curve: bool },
}

/// What a hit gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catch {
    pub creature: Creature,
    /// The first of its species.
    pub is_new: bool,
    pub xp: u32,
    /// The bonus for a curve.
    pub food: u32,
}

impl Player {
    pub fn needs_starter(&self) -> bool {
        !self.has_starter
    }

    pub fn has_caught(&self, spawn: SpawnId) -> bool {
        self.caught.contains(spawn)
    }

    pub fn book(&self, species: Species) -> BookEntry {
        self.book[species as usize]
    }

    /// An encounter begins: the book shows the species from now on.
    pub fn meet(&mut self, wild: Wild) {
        self.book[wild.species() as usize].seen = true;
    }

    /// Spends one food on calming the creature of the open encounter.
    pub fn calm(&mut self) -> Result<(), Refusal> {
        self.bag.take(Item::Food, 1)
    }

    /// Whether a ball may be thrown at this creature.
    pub fn can_throw_at(&self, wild: Wild) -> Result<(), Refusal> {
        if wild.spawn().map_or(self.has_starter, |spawn| self.has_caught(spawn)) {
            Err(Refusal::AlreadyCaught)
        } else if !self.has_room() {
            Err(Refusal::CollectionFull)
        } else if !wild.is_starter() && self.bag.count(Item::Ball) == 0 {
            Err(Refusal::Lacks(Item::Ball))
        } else {
            Ok(())
        }
    }

    /// Spends the ball and, on a hit, makes the catch. It is one step, taken before the ball shakes, so
    /// that a reload neither loses a catch nor doubles it. Throws at a starter are free.
    pub fn throw_at(&mut self, wild: Wild, throw: Throw) -> Result<Option<Catch>, Refusal> {
        self.can_throw_at(wild)?;
        self.bag.take(Item::Ball, u32::from(!wild.is_starter()))?;
        self.meet(wild);
        let Throw::Hit { curve } = throw else { return Ok(None) };

        match wild.spawn() {
            Some(spawn) => self.caught.add(spawn),
            None => self.has_starter = true,
        }
        let (creature, is_new) = self.add_creature(wild.species(), wild.strength());
        let xp = if is_new { NEW_SPECIES_XP } else { KNOWN_SPECIES_XP };
        let food = u32::from(curve);
        self.bag.add(Item::Food, food);
        self.earn_xp(xp);
        Ok(Some(Catch { creature, is_new, xp, food }))
    }
}
