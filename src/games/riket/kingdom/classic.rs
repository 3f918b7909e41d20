//! The classic kingdom, which is what a `Who`, a `Site` or a `Thing` means when no kingdom is named.

use std::sync::{Arc, LazyLock};

use super::keys::Key;
use super::model::{Kingdom, Origin};
use super::sheet::Record;
use crate::common::lang::{Lang, Phrase};
use crate::games::riket::duel::{Round, Strategy, Symbol};
use crate::games::riket::world::{Character, Profile, Purse, Site, Thing, Who, World};

static CLASSIC: LazyLock<Arc<Kingdom>> = LazyLock::new(|| {
    Arc::new(Kingdom::read(include_str!("classic.txt"), Origin::Classic).expect("the classic file is sound"))
});

impl Kingdom {
    pub fn classic() -> &'static Arc<Kingdom> {
        &CLASSIC
    }
}

fn phrase(record: &'static Record, key: Key) -> Phrase {
    Phrase(record.get(key, Lang::Sv), record.get(key, Lang::En))
}

impl Who {
    pub fn profile(self) -> Profile {
        let person = CLASSIC.person(self);
        let strategy = <Strategy as strum::VariantArray>::VARIANTS[self as usize];
        let flaw = person.flaw.expect("all twelve play tic-tac-toe");
        Profile { strategy, flaw, stake: person.stake, coins: person.coins, haunt: person.haunt }
    }

    /// The three whose strategies this one can gossip about. Everyone is known by three.
    pub fn acquaintances(self) -> [Who; 3] {
        let known = CLASSIC.acquaintances(self);
        [0, 1, 2].map(|index| known[index])
    }

    /// As it stands inside a sentence.
    pub fn name(self) -> Phrase {
        phrase(&Kingdom::classic().person(self).record, Key::Person)
    }
}

impl Character {
    pub fn new(who: Who) -> Character {
        let mut purse = Purse::default();
        purse.add(who.profile().coins);
        Character { who, purse }
    }

    pub fn name(&self) -> Phrase {
        self.who.name()
    }

    pub fn description(&self) -> Phrase {
        phrase(&Kingdom::classic().person(self.who).record, Key::Description)
    }
}

impl Site {
    /// As it stands inside a sentence.
    pub fn name(self) -> Phrase {
        phrase(Kingdom::classic().place(self), Key::Place)
    }
}

impl Thing {
    /// What the shop asks, if it sells this.
    pub fn price(self) -> Option<u32> {
        CLASSIC.price(self)
    }
}

impl Strategy {
    /// Every symbol that can come next. Luck picks among them.
    pub fn choices(self, rounds: &[Round]) -> Vec<Symbol> {
        CLASSIC.habit(Who::ALL[self as usize]).choices(rounds)
    }
}

impl World {
    /// The twelve places, with everyone at their haunt.
    pub fn realm() -> World {
        CLASSIC.world.clone()
    }
}
