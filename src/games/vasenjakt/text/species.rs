//! The names of species, and of what describes them.

use crate::common::lang::Phrase;
use crate::games::vasenjakt::species::{Element, Hours, Rarity, Species};
use crate::games::vasenjakt::world::Habitat;

pub fn species_name(species: Species) -> Phrase {
    match species {
        Species::Skogsra => Phrase("Skogsrå", "Skogsrå"),
        Species::Mossvatte => Phrase("Mossvätte", "Moss Wight"),
        Species::Askfru => Phrase("Askfru", "Ash Lady"),
        Species::Skvader => Phrase("Skvader", "Skvader"),
        Species::Gloso => Phrase("Gloso", "Gloso"),
        Species::Nacken => Phrase("Näcken", "Näcken"),
        Species::Backahast => Phrase("Bäckahäst", "Brook Horse"),
        Species::Storsjoodjur => Phrase("Storsjöodjur", "Lake Monster"),
        Species::Kraken => Phrase("Kraken", "Kraken"),
        Species::Havsfru => Phrase("Havsfru", "Mermaid"),
        Species::Bergtroll => Phrase("Bergtroll", "Mountain Troll"),
        Species::Jatte => Phrase("Jätte", "Giant"),
        Species::Dvarg => Phrase("Dvärg", "Dwarf"),
        Species::Gardstomte => Phrase("Gårdstomte", "Farm Tomte"),
        Species::Lindorm => Phrase("Lindorm", "Lindworm"),
        Species::Lyktgubbe => Phrase("Lyktgubbe", "Lantern Wisp"),
        Species::Flogdrake => Phrase("Flogdrake", "Fire Drake"),
        Species::Gullinkambe => Phrase("Gullinkambe", "Gullinkambi"),
        Species::Solvarg => Phrase("Solvarg", "Sun Wolf"),
        Species::Julbock => Phrase("Julbock", "Yule Goat"),
        Species::Mara => Phrase("Mara", "Mara"),
        Species::Nattramn => Phrase("Nattramn", "Night Raven"),
        Species::Kyrkogrim => Phrase("Kyrkogrim", "Church Grim"),
        Species::Bjara => Phrase("Bjära", "Bjära"),
        Species::Gast => Phrase("Gast", "Ghost"),
        Species::Alva => Phrase("Älva", "Mist Fairy"),
        Species::Ratatosk => Phrase("Ratatosk", "Ratatosk"),
        Species::Sleipner => Phrase("Sleipner", "Sleipnir"),
        Species::Hrasvelg => Phrase("Hräsvelg", "Hraesvelg"),
        Species::Rimturs => Phrase("Rimturs", "Frost Giant"),
    }
}

/// The basic attack, then the special one.
pub fn attacks(species: Species) -> [Phrase; 2] {
    match species {
        Species::Skogsra => [Phrase("Svanssnärt", "Tail Flick"), Phrase("Villostig", "Winding Path")],
        Species::Mossvatte => [Phrase("Kottkast", "Cone Toss"), Phrase("Sporpuff", "Spore Puff")],
        Species::Askfru => [Phrase("Lövvirvel", "Leaf Whirl"), Phrase("Rotgrepp", "Root Grip")],
        Species::Skvader => [Phrase("Tasstrumma", "Paw Drum"), Phrase("Störtskutt", "Diving Hop")],
        Species::Gloso => [Phrase("Trynknuff", "Snout Shove"), Phrase("Sågrygg", "Sawback")],
        Species::Nacken => [Phrase("Stråkdrag", "Bow Stroke"), Phrase("Forspolska", "Rapids Reel")],
        Species::Backahast => [Phrase("Hovplask", "Hoof Splash"), Phrase("Vårflod", "Spring Flood")],
        Species::Storsjoodjur => [Phrase("Puckelstöt", "Hump Bump"), Phrase("Svallvåg", "Great Swell")],
        Species::Kraken => [Phrase("Armsmäll", "Arm Slap"), Phrase("Malström", "Maelstrom")],
        Species::Havsfru => [Phrase("Fenstänk", "Fin Spray"), Phrase("Stormsång", "Storm Song")],
        Species::Bergtroll => [Phrase("Grusnäve", "Gravel Fist"), Phrase("Stenras", "Rockfall")],
        Species::Jatte => [Phrase("Stamp", "Stomp"), Phrase("Jättekast", "Boulder Throw")],
        Species::Dvarg => [Phrase("Hammarslag", "Hammer Tap"), Phrase("Städdunder", "Anvil Thunder")],
        Species::Gardstomte => [Phrase("Slevsmäll", "Ladle Whack"), Phrase("Grötbomb", "Porridge Bomb")],
        Species::Lindorm => [Phrase("Svanspisk", "Tail Lash"), Phrase("Rullande hjul", "Rolling Hoop")],
        Species::Lyktgubbe => [Phrase("Gnista", "Spark"), Phrase("Irrbloss", "Wandering Flame")],
        Species::Flogdrake => [Phrase("Glödpust", "Ember Puff"), Phrase("Eldstrimma", "Blazing Streak")],
        Species::Gullinkambe => [Phrase("Näbbhack", "Peck"), Phrase("Gryningsgal", "Dawn Crow")],
        Species::Solvarg => [Phrase("Glödnafs", "Hot Nip"), Phrase("Solförmörkelse", "Eclipse")],
        Species::Julbock => [Phrase("Stångning", "Headbutt"), Phrase("Halmbrasa", "Straw Blaze")],
        Species::Mara => [Phrase("Tovtrassel", "Tangle"), Phrase("Mardröm", "Nightmare")],
        Species::Nattramn => [Phrase("Skuggpick", "Shadow Peck"), Phrase("Midnattsskri", "Midnight Cry")],
        Species::Kyrkogrim => [Phrase("Pingla", "Jingle"), Phrase("Tolvslag", "Stroke of Twelve")],
        Species::Bjara => [Phrase("Garnsnärt", "Yarn Flick"), Phrase("Mjölkskvätt", "Milk Splash")],
        Species::Gast => [Phrase("Kalla kårar", "Cold Shiver"), Phrase("Gastkram", "Ghostly Hug")],
        Species::Alva => [Phrase("Daggstänk", "Dew Drop"), Phrase("Älvdans", "Fairy Ring")],
        Species::Ratatosk => [Phrase("Nötkast", "Nut Toss"), Phrase("Skvallerstorm", "Gossip Gale")],
        Species::Sleipner => [Phrase("Hovspark", "Hoof Kick"), Phrase("Himmelsgalopp", "Sky Gallop")],
        Species::Hrasvelg => [Phrase("Vingslag", "Wing Beat"), Phrase("Nordanstorm", "Northern Storm")],
        Species::Rimturs => [Phrase("Frostpust", "Frost Puff"), Phrase("Fimbulvinter", "Endless Winter")],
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
