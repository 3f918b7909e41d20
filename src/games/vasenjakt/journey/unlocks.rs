//! What each level opens: a perk from this table, or a garment from that of the clothes.

use super::clothes::Garment;
use crate::common::lang::Phrase;
use crate::games::vasenjakt::gyms::OPENING_LEVEL;
use crate::games::vasenjakt::level::Level;

/// A rule that changes for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perk {
    CoinFinds,
    Gyms,
    FarSight,
    BigFinds,
    RichTasks,
    BullseyeCoin,
}

const PERKS: &[(Perk, Level, &str, Phrase)] = &[
    (Perk::CoinFinds, Level(3), "items/coin", Phrase("Följeslagaren hittar mynt", "Your companion finds coins")),
    (Perk::Gyms, OPENING_LEVEL, "map/gym-none", Phrase("Gym och lag", "Gyms and teams")),
    (Perk::FarSight, Level(7), "medals/places", Phrase("Du ser väsen på 300 m håll", "You see creatures 300 m away")),
    (Perk::BigFinds, Level(10), "items/backpack", Phrase("Följeslagaren hittar mer", "Your companion finds more")),
    (Perk::RichTasks, Level(13), "items/task", Phrase("Uppdrag ger fler mynt", "Tasks give more coins")),
    (Perk::BullseyeCoin, Level(16), "medals/throws", Phrase("En fullträff ger ett mynt", "A bullseye gives a coin")),
];

impl Perk {
    pub(crate) fn is_open_at(self, level: Level) -> bool {
        PERKS.iter().any(|&(perk, opens, ..)| perk == self && opens <= level)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    /// `art` names a drawing in `assets/vasenjakt/`.
    Perk {
        perk: Perk,
        art: &'static str,
        name: Phrase,
    },
    Garment(Garment),
}

impl Unlock {
    /// What a level opens as it is reached.
    pub fn at(level: Level) -> Option<Unlock> {
        let perk =
            PERKS.iter().find(|row| row.1 == level).map(|&(perk, _, art, name)| Unlock::Perk { perk, art, name });
        perk.or_else(|| Garment::all().find(|garment| garment.level() == level).map(Unlock::Garment))
    }
}
