//! The clothes that levels unlock and coins buy. Each is drawn over or behind the avatar.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::common::lang::Phrase;
use crate::games::vasenjakt::level::Level;

/// Where a garment is worn. Each place takes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Back,
    Chest,
    Hand,
    Head,
}

/// Id, place, the level that unlocks it, its price and its name. One without a price is a gift.
#[derive(Debug, PartialEq, Eq)]
struct Row(&'static str, Slot, u32, u32, Phrase);

static ROWS: &[Row] = &[
    Row("scarf", Slot::Chest, 1, 20, Phrase("Randig halsduk", "Striped scarf")),
    Row("wreath", Slot::Head, 2, 0, Phrase("Blomsterkrans", "Flower wreath")),
    Row("tomte-cap", Slot::Head, 4, 30, Phrase("Tomteluva", "Tomte cap")),
    Row("lantern", Slot::Hand, 6, 50, Phrase("Lykta", "Lantern")),
    Row("cape", Slot::Back, 8, 60, Phrase("Vandrarmantel", "Walker's cape")),
    Row("toadstool", Slot::Head, 9, 70, Phrase("Flugsvampshatt", "Toadstool hat")),
    Row("vest", Slot::Chest, 11, 80, Phrase("Spelmansväst", "Fiddler's waistcoat")),
    Row("helmet", Slot::Head, 12, 90, Phrase("Vinghjälm", "Winged helmet")),
    Row("staff", Slot::Hand, 14, 100, Phrase("Runstav", "Rune staff")),
    Row("wings", Slot::Back, 15, 120, Phrase("Älvvingar", "Fairy wings")),
    Row("antlers", Slot::Head, 17, 140, Phrase("Älgkrona", "Elk antlers")),
    Row("mail", Slot::Chest, 18, 160, Phrase("Dvärgabrynja", "Dwarf mail")),
    Row("tail", Slot::Back, 19, 180, Phrase("Rävsvans", "Fox tail")),
    Row("crown", Slot::Head, 20, 0, Phrase("Norrskenskrona", "Aurora crown")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garment(&'static Row);

impl Garment {
    pub fn all() -> impl Iterator<Item = Garment> {
        ROWS.iter().map(Garment)
    }

    /// Its name in saves and cards, and that of its drawing in `assets/vasenjakt/clothes/`.
    pub fn id(self) -> &'static str {
        self.0.0
    }

    pub(crate) fn slot(self) -> Slot {
        self.0.1
    }

    pub fn level(self) -> Level {
        Level(self.0.2)
    }

    /// In coins.
    pub fn price(self) -> u32 {
        self.0.3
    }

    pub(crate) fn name(self) -> Phrase {
        self.0.4
    }

    /// Whether these can be worn together at this level.
    pub(crate) fn can_be_worn(outfit: &[Garment], level: Level) -> bool {
        let is_first_in_place = |index: usize| outfit[..index].iter().all(|other| other.slot() != outfit[index].slot());
        (0..outfit.len()).all(|index| is_first_in_place(index) && outfit[index].level() <= level)
    }
}

impl Serialize for Garment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Garment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Garment, D::Error> {
        let id = String::deserialize(deserializer)?;
        Garment::all().find(|garment| garment.id() == id).ok_or_else(|| D::Error::custom("no such garment"))
    }
}
