//! The thirty species: what they are, and where and when they appear.

mod wild;

use serde::{Deserialize, Serialize};

pub use wild::Wild;

use super::world::Habitat;

/// A species' type, which matters in battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    Forest,
    Water,
    Stone,
    Fire,
    Night,
    Wind,
}

impl Element {
    pub const ALL: [Element; 6] =
        [Element::Forest, Element::Water, Element::Stone, Element::Fire, Element::Night, Element::Wind];

    /// The name of its badge in `assets/vasenjakt/types/`.
    pub fn id(self) -> &'static str {
        ["forest", "water", "stone", "fire", "night", "wind"][self as usize]
    }
}

/// How seldom a species appears. Rarer ones are stronger, and harder to hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
}

/// When a species is mostly about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hours {
    Day,
    Night,
    Any,
}

/// A kind of being, in the order of the creature book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Species {
    Skogsra,
    Mossvatte,
    Askfru,
    Skvader,
    Gloso,
    Nacken,
    Backahast,
    Storsjoodjur,
    Kraken,
    Havsfru,
    Bergtroll,
    Jatte,
    Dvarg,
    Gardstomte,
    Lindorm,
    Lyktgubbe,
    Flogdrake,
    Gullinkambe,
    Solvarg,
    Julbock,
    Mara,
    Nattramn,
    Kyrkogrim,
    Bjara,
    Gast,
    Alva,
    Ratatosk,
    Sleipner,
    Hrasvelg,
    Rimturs,
}

struct Facts(&'static str, Element, Rarity, Habitat, Hours);

impl Species {
    pub const ALL: [Species; 30] = {
        use Species::*;
        [
            Skogsra,
            Mossvatte,
            Askfru,
            Skvader,
            Gloso,
            Nacken,
            Backahast,
            Storsjoodjur,
            Kraken,
            Havsfru,
            Bergtroll,
            Jatte,
            Dvarg,
            Gardstomte,
            Lindorm,
            Lyktgubbe,
            Flogdrake,
            Gullinkambe,
            Solvarg,
            Julbock,
            Mara,
            Nattramn,
            Kyrkogrim,
            Bjara,
            Gast,
            Alva,
            Ratatosk,
            Sleipner,
            Hrasvelg,
            Rimturs,
        ]
    };

    /// The three that a new player chooses among.
    pub const STARTERS: [Species; 3] = [Species::Mossvatte, Species::Backahast, Species::Lyktgubbe];

    /// Its name in saves, and that of its drawing in `assets/vasenjakt/creatures/`.
    pub fn id(self) -> &'static str {
        self.facts().0
    }

    pub fn element(self) -> Element {
        self.facts().1
    }

    pub fn rarity(self) -> Rarity {
        self.facts().2
    }

    /// The terrain where it is most often met.
    pub fn habitat(self) -> Habitat {
        self.facts().3
    }

    pub fn hours(self) -> Hours {
        self.facts().4
    }

    /// Its number in the creature book, from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    fn facts(self) -> Facts {
        use Rarity::*;
        match self {
            Species::Skogsra => Facts("skogsra", Element::Forest, Rare, Habitat::Forest, Hours::Any),
            Species::Mossvatte => Facts("mossvatte", Element::Forest, Common, Habitat::Forest, Hours::Any),
            Species::Askfru => Facts("askfru", Element::Forest, Uncommon, Habitat::Park, Hours::Day),
            Species::Skvader => Facts("skvader", Element::Forest, Common, Habitat::Park, Hours::Day),
            Species::Gloso => Facts("gloso", Element::Forest, Uncommon, Habitat::Field, Hours::Night),
            Species::Nacken => Facts("nacken", Element::Water, Uncommon, Habitat::Water, Hours::Night),
            Species::Backahast => Facts("backahast", Element::Water, Common, Habitat::Water, Hours::Any),
            Species::Storsjoodjur => Facts("storsjoodjur", Element::Water, Uncommon, Habitat::Water, Hours::Day),
            Species::Kraken => Facts("kraken", Element::Water, Rare, Habitat::Water, Hours::Any),
            Species::Havsfru => Facts("havsfru", Element::Water, Common, Habitat::Water, Hours::Day),
            Species::Bergtroll => Facts("bergtroll", Element::Stone, Common, Habitat::Forest, Hours::Night),
            Species::Jatte => Facts("jatte", Element::Stone, Uncommon, Habitat::Field, Hours::Day),
            Species::Dvarg => Facts("dvarg", Element::Stone, Uncommon, Habitat::Town, Hours::Any),
            Species::Gardstomte => Facts("gardstomte", Element::Stone, Common, Habitat::Town, Hours::Any),
            Species::Lindorm => Facts("lindorm", Element::Stone, Rare, Habitat::Park, Hours::Any),
            Species::Lyktgubbe => Facts("lyktgubbe", Element::Fire, Common, Habitat::Field, Hours::Night),
            Species::Flogdrake => Facts("flogdrake", Element::Fire, Uncommon, Habitat::Forest, Hours::Any),
            Species::Gullinkambe => Facts("gullinkambe", Element::Fire, Uncommon, Habitat::Town, Hours::Day),
            Species::Solvarg => Facts("solvarg", Element::Fire, Rare, Habitat::Field, Hours::Day),
            Species::Julbock => Facts("julbock", Element::Fire, Common, Habitat::Town, Hours::Any),
            Species::Mara => Facts("mara", Element::Night, Uncommon, Habitat::Town, Hours::Night),
            Species::Nattramn => Facts("nattramn", Element::Night, Uncommon, Habitat::Forest, Hours::Night),
            Species::Kyrkogrim => Facts("kyrkogrim", Element::Night, Rare, Habitat::Town, Hours::Night),
            Species::Bjara => Facts("bjara", Element::Night, Common, Habitat::Field, Hours::Any),
            Species::Gast => Facts("gast", Element::Night, Common, Habitat::Town, Hours::Night),
            Species::Alva => Facts("alva", Element::Wind, Common, Habitat::Park, Hours::Any),
            Species::Ratatosk => Facts("ratatosk", Element::Wind, Common, Habitat::Park, Hours::Day),
            Species::Sleipner => Facts("sleipner", Element::Wind, Rare, Habitat::Field, Hours::Any),
            Species::Hrasvelg => Facts("hrasvelg", Element::Wind, Uncommon, Habitat::Water, Hours::Any),
            Species::Rimturs => Facts("rimturs", Element::Wind, Uncommon, Habitat::Forest, Hours::Any),
        }
    }
}
