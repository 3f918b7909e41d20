//! The names of species, and of what describes them.

use crate::common::lang::{Lang, Phrase};
use crate::games::vasenjakt::species::{Element, Guise, Hours, Rarity, Species};
use crate::games::vasenjakt::world::Habitat;
use crate::tr;

pub fn species_name(being: impl Into<Guise>) -> Phrase {
    let Guise { species, form } = being.into();
    species.name(form.is_grown)
}

/// The basic attack, then the special one.
pub fn attacks(being: impl Into<Guise>) -> [Phrase; 2] {
    let Guise { species, form } = being.into();
    species.attacks(form.is_grown)
}

pub fn lore(being: impl Into<Guise>) -> Phrase {
    let Guise { species, form } = being.into();
    species.lore(form.is_grown)
}

pub(crate) const RARE_COLOURING: Phrase = Phrase("Sällsynt färg", "Rare colouring");

/// Where and when to look. It never sends a child out after dark.
pub(crate) fn likeliest(species: Species, lang: Lang) -> String {
    let place = habitat_name(species.habitat()).get(lang).to_lowercase();
    match species.hours() {
        Hours::Day => tr!(lang, "Störst chans har du {place}, på dagen.", "It is likeliest {place}, by day."),
        Hours::Any => tr!(lang, "Störst chans har du {place}, när som helst.", "It is likeliest {place}, at any hour."),
        Hours::Night => tr!(
            lang,
            "Störst chans har du {place}, på kvällen. Men det är ute på dagen också, och kan ligga i ägg.",
            "It is likeliest {place}, in the evening. But it is out by day too, and can be in eggs."
        ),
    }
}

pub fn element_name(element: Element) -> Phrase {
    match element {
        Element::Forest => Phrase("Skog", "Forest"),
        Element::Water => Phrase("Vatten", "Water"),
        Element::Stone => Phrase("Sten", "Stone"),
        Element::Fire => Phrase("Eld", "Fire"),
        Element::Night => Phrase("Natt", "Night"),
        Element::Wind => Phrase("Vind", "Wind"),
    }
}

pub fn rarity_name(rarity: Rarity) -> Phrase {
    match rarity {
        Rarity::Common => Phrase("Vanlig", "Common"),
        Rarity::Uncommon => Phrase("Ovanlig", "Uncommon"),
        Rarity::Rare => Phrase("Sällsynt", "Rare"),
    }
}

pub fn habitat_name(habitat: Habitat) -> Phrase {
    match habitat {
        Habitat::Town => Phrase("Bland hus", "Among houses"),
        Habitat::Park => Phrase("I parker", "In parks"),
        Habitat::Forest => Phrase("I skogen", "In the woods"),
        Habitat::Water => Phrase("Nära vatten", "Near water"),
        Habitat::Field => Phrase("På öppna fält", "In open fields"),
    }
}

pub fn hours_name(hours: Hours) -> Phrase {
    match hours {
        Hours::Day => Phrase("Mest på dagen", "Mostly by day"),
        Hours::Night => Phrase("Mest när det är mörkt", "Mostly after dark"),
        Hours::Any => Phrase("Dygnet runt", "At any hour"),
    }
}
