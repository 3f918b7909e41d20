//! The medals. Each counts something that only grows, so none is ever lost.

use crate::common::lang::Phrase;
use crate::games::vasenjakt::species::Element;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Kilometres,
    Spins,
    Terrains,
    Creatures,
    Species,
    OfType(Element),
    GymsWon,
    Bullseyes,
    Hatched,
    SecondForms,
    Tasks,
    Friends,
}

/// A medal in four tiers: bronze, silver, gold and aurora.
#[derive(Debug, PartialEq, Eq)]
pub struct Medal {
    /// Its name in saves.
    pub id: &'static str,
    /// Its emblem in `assets/vasenjakt/`.
    pub art: &'static str,
    pub(crate) measure: Measure,
    pub(crate) tiers: [u32; 4],
    pub name: Phrase,
    /// Follows a number.
    pub(crate) counts: Phrase,
}

impl Medal {
    /// What each tier pays.
    pub(crate) const COINS: [u32; 4] = [5, 10, 20, 40];
}

pub static MEDALS: &[Medal] = &[
    Medal {
        id: "walker",
        art: "medals/walking",
        measure: Measure::Kilometres,
        tiers: [5, 20, 50, 150],
        name: Phrase("Vandrare", "Wanderer"),
        counts: Phrase("kilometer till fots", "kilometres walked"),
    },
    Medal {
        id: "spinner",
        art: "medals/places",
        measure: Measure::Spins,
        tiers: [10, 40, 150, 500],
        name: Phrase("Runläsare", "Rune Reader"),
        counts: Phrase("snurrade stopp", "stops spun"),
    },
    Medal {
        id: "pathfinder",
        art: "map/stop",
        measure: Measure::Terrains,
        tiers: [2, 3, 4, 5],
        name: Phrase("Stigfinnare", "Pathfinder"),
        counts: Phrase("sorters natur med en fångst", "kinds of terrain with a catch"),
    },
    Medal {
        id: "catcher",
        art: "medals/catching",
        measure: Measure::Creatures,
        tiers: [30, 150, 400, 1000],
        name: Phrase("Väsenvän", "Creature Friend"),
        counts: Phrase("väsen fångade eller kläckta", "creatures caught or hatched"),
    },
    Medal {
        id: "scholar",
        art: "medals/types",
        measure: Measure::Species,
        tiers: [10, 18, 25, 30],
        name: Phrase("Sagokännare", "Lore Keeper"),
        counts: Phrase("arter i boken", "species in the book"),
    },
    Medal {
        id: "forest",
        art: "types/forest",
        measure: Measure::OfType(Element::Forest),
        tiers: [10, 30, 75, 200],
        name: Phrase("Mossvän", "Moss Friend"),
        counts: Phrase("skogsväsen", "forest creatures"),
    },
    Medal {
        id: "water",
        art: "types/water",
        measure: Measure::OfType(Element::Water),
        tiers: [10, 30, 75, 200],
        name: Phrase("Vågvän", "Wave Friend"),
        counts: Phrase("vattenväsen", "water creatures"),
    },
    Medal {
        id: "stone",
        art: "types/stone",
        measure: Measure::OfType(Element::Stone),
        tiers: [10, 30, 75, 200],
        name: Phrase("Bergvän", "Rock Friend"),
        counts: Phrase("stenväsen", "stone creatures"),
    },
    Medal {
        id: "fire",
        art: "types/fire",
        measure: Measure::OfType(Element::Fire),
        tiers: [10, 30, 75, 200],
        name: Phrase("Glödvän", "Ember Friend"),
        counts: Phrase("eldväsen", "fire creatures"),
    },
    Medal {
        id: "night",
        art: "types/night",
        measure: Measure::OfType(Element::Night),
        tiers: [10, 30, 75, 200],
        name: Phrase("Skuggvän", "Shadow Friend"),
        counts: Phrase("nattväsen", "night creatures"),
    },
    Medal {
        id: "wind",
        art: "types/wind",
        measure: Measure::OfType(Element::Wind),
        tiers: [10, 30, 75, 200],
        name: Phrase("Molnvän", "Cloud Friend"),
        counts: Phrase("vindväsen", "wind creatures"),
    },
    Medal {
        id: "champion",
        art: "medals/gyms",
        measure: Measure::GymsWon,
        tiers: [1, 5, 20, 100],
        name: Phrase("Tornväktare", "Tower Keeper"),
        counts: Phrase("vunna gym", "gyms won"),
    },
    Medal {
        id: "marksman",
        art: "medals/throws",
        measure: Measure::Bullseyes,
        tiers: [5, 25, 75, 250],
        name: Phrase("Prickskytt", "Sure Hand"),
        counts: Phrase("fullträffar", "bullseyes"),
    },
    Medal {
        id: "hatcher",
        art: "items/egg-3",
        measure: Measure::Hatched,
        tiers: [3, 10, 25, 75],
        name: Phrase("Ruvare", "Nest Minder"),
        counts: Phrase("kläckta ägg", "eggs hatched"),
    },
    Medal {
        id: "grower",
        art: "medals/growth",
        measure: Measure::SecondForms,
        tiers: [1, 4, 9, 16],
        name: Phrase("Fostrare", "Foster Friend"),
        counts: Phrase("andra former i boken", "second forms in the book"),
    },
    Medal {
        id: "helper",
        art: "items/task",
        measure: Measure::Tasks,
        tiers: [6, 30, 75, 200],
        name: Phrase("Hjälpreda", "Helping Hand"),
        counts: Phrase("klara uppdrag", "tasks done"),
    },
    Medal {
        id: "friend",
        art: "medals/friends",
        measure: Measure::Friends,
        tiers: [1, 3, 8, 20],
        name: Phrase("Kompis", "Good Company"),
        counts: Phrase("mottagna visitkort", "friends' cards received"),
    },
];
