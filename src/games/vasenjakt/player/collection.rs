//! The collection: feeding, healing and setting free.

use super::item::Item;
use super::refusal::Refusal;
use super::state::Player;
use crate::games::vasenjakt::creature::{Creature, CreatureId};
use crate::games::vasenjakt::species::Species;

impl Player {
    pub const COLLECTION_LIMIT: usize = 5000;

    /// Oldest first.
    pub fn creatures(&self) -> &[Creature] {
        &self.creatures
    }

    pub fn creature(&self, id: CreatureId) -> Option<Creature> {
        self.index_of(id).ok().map(|index| self.creatures[index])
    }

    /// Spends food to make a creature stronger.
    pub fn feed(&mut self, id: CreatureId) -> Result<(), Refusal> {
        let index = self.index_of(id)?;
        let creature = &mut self.creatures[index];
        if creature.strength == Creature::MAX_STRENGTH {
            return Err(Refusal::FullStrength);
        }
        self.bag.take(Item::Food, creature.appetite())?;
        creature.strength = (creature.strength + Creature::STRENGTH_PER_MEAL).min(Creature::MAX_STRENGTH);
        Ok(())
    }

    /// Spends a potion to give a creature, fainted or not, its full health.
    pub fn heal(&mut self, id: CreatureId) -> Result<(), Refusal> {
        if !self.creatures[self.index_of(id)?].is_hurt() {
            return Err(Refusal::FullHealth);
        }
        self.bag.take(Item::Potion, 1)?;
        self.set_health(id, Creature::FULL_HEALTH);
        Ok(())
    }

    /// Sets a creature free, and it leaves one food as thanks. The last one at home stays.
    pub fn release(&mut self, id: CreatureId) -> Result<(), Refusal> {
        let index = self.index_of(id)?;
        if self.is_defending(id) {
            return Err(Refusal::Defending);
        }
        if self.is_last_at_home(id) {
            return Err(Refusal::LastCreature);
        }
        self.creatures.remove(index);
        self.bag.add(Item::Food, 1);
        Ok(())
    }

    pub(super) fn is_last_at_home(&self, id: CreatureId) -> bool {
        self.creatures.iter().all(|other| other.id == id || self.is_defending(other.id))
    }

    pub(super) fn set_health(&mut self, id: CreatureId, percent: u8) {
        if let Ok(index) = self.index_of(id) {
            self.creatures[index].health = percent.min(Creature::FULL_HEALTH);
        }
    }

    pub(super) fn has_room(&self) -> bool {
        self.creatures.len() < Player::COLLECTION_LIMIT && self.next_creature < u32::MAX
    }

    /// Puts a newcomer in the collection and the book, and tells whether its species is new there.
    pub(super) fn add_creature(&mut self, species: Species, strength: u16) -> (Creature, bool) {
        let creature =
            Creature { id: CreatureId(self.next_creature), species, strength, health: Creature::FULL_HEALTH };
        self.next_creature += 1;
        self.creatures.push(creature);
        let entry = &mut self.book[species as usize];
        entry.seen = true;
        entry.caught = entry.caught.saturating_add(1);
        (creature, entry.caught == 1)
    }

    fn index_of(&self, id: CreatureId) -> Result<usize, Refusal> {
        self.creatures.binary_search_by_key(&id, |creature| creature.id).map_err(|_| Refusal::NoSuchCreature)
    }
}
