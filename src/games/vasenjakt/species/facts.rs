//! The species, and the facts of each.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::common::variants::all;
use crate::games::vasenjakt::world::Habitat;

/// A species' type, which matters in battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Element {
    Forest,
    Water,
    Stone,
    Fire,
    Night,
    Wind,
}

impl Element {
    pub const ALL: [Element; Element::COUNT] = all();

    /// The name of its badge in `assets/vasenjakt/types/`.
    pub fn id(self) -> &'static str {
        self.into()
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
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumCount,
    VariantArray,
    IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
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

struct Facts(Element, Rarity, Habitat, Hours);

impl Species {
    pub const ALL: [Species; Species::COUNT] = all();

    /// The three that a new player chooses among.
    pub const STARTERS: [Species; 3] = [Species::Mossvatte, Species::Backahast, Species::Lyktgubbe];

    /// Its name in saves, and that of its drawing in `assets/vasenjakt/creatures/`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn element(self) -> Element {
        self.facts().0
    }

    pub fn rarity(self) -> Rarity {
        self.facts().1
    }

    /// The terrain where it is most often met.
    pub fn habitat(self) -> Habitat {
        self.facts().2
    }

    pub fn hours(self) -> Hours {
        self.facts().3
    }

    /// Its number in the creature book, from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    fn facts(self) -> Facts {
        use Rarity::*;
        match self {
            Species::Skogsra => Facts(Element::Forest, Rare, Habitat::Forest, Hours::Any),
            Species::Mossvatte => Facts(Element::Forest, Common, Habitat::Forest, Hours::Any),
            Species::Askfru => Facts(Element::Forest, Uncommon, Habitat::Park, Hours::Day),
            Species::Skvader => Facts(Element::Forest, Common, Habitat::Park, Hours::Day),
            Species::Gloso => Facts(Element::Forest, Uncommon, Habitat::Field, Hours::Night),
            Species::Nacken => Facts(Element::Water, Uncommon, Habitat::Water, Hours::Night),
            Species::Backahast => Facts(Element::Water, Common, Habitat::Water, Hours::Any),
            Species::Storsjoodjur => Facts(Element::Water, Uncommon, Habitat::Water, Hours::Day),
            Species::Kraken => Facts(Element::Water, Rare, Habitat::Water, Hours::Any),
            Species::Havsfru => Facts(Element::Water, Common, Habitat::Water, Hours::Day),
            Species::Bergtroll => Facts(Element::Stone, Common, Habitat::Forest, Hours::Night),
            Species::Jatte => Facts(Element::Stone, Uncommon, Habitat::Field, Hours::Day),
            Species::Dvarg => Facts(Element::Stone, Uncommon, Habitat::Town, Hours::Any),
            Species::Gardstomte => Facts(Element::Stone, Common, Habitat::Town, Hours::Any),
            Species::Lindorm => Facts(Element::Stone, Rare, Habitat::Park, Hours::Any),
            Species::Lyktgubbe => Facts(Element::Fire, Common, Habitat::Field, Hours::Night),
            Species::Flogdrake => Facts(Element::Fire, Uncommon, Habitat::Forest, Hours::Any),
            Species::Gullinkambe => Facts(Element::Fire, Uncommon, Habitat::Town, Hours::Day),
            Species::Solvarg => Facts(Element::Fire, Rare, Habitat::Field, Hours::Day),
            Species::Julbock => Facts(Element::Fire, Common, Habitat::Town, Hours::Any),
            Species::Mara => Facts(Element::Night, Uncommon, Habitat::Town, Hours::Night),
            Species::Nattramn => Facts(Element::Night, Uncommon, Habitat::Forest, Hours::Night),
            Species::Kyrkogrim => Facts(Element::Night, Rare, Habitat::Town, Hours::Night),
            Species::Bjara => Facts(Element::Night, Common, Habitat::Field, Hours::Any),
            Species::Gast => Facts(Element::Night, Common, Habitat::Town, Hours::Night),
            Species::Alva => Facts(Element::Wind, Common, Habitat::Park, Hours::Any),
            Species::Ratatosk => Facts(Element::Wind, Common, Habitat::Park, Hours::Day),
            Species::Sleipner => Facts(Element::Wind, Rare, Habitat::Field, Hours::Any),
            Species::Hrasvelg => Facts(Element::Wind, Uncommon, Habitat::Water, Hours::Any),
            Species::Rimturs => Facts(Element::Wind, Uncommon, Habitat::Forest, Hours::Any),
        }
    }
}
