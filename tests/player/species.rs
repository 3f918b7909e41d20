use std::collections::BTreeSet;
use std::path::Path;

use spelhyllan::common::lang::Lang;
use spelhyllan::games::vasenjakt::species::{Element, Hours, Rarity, Species, Wild};
use spelhyllan::games::vasenjakt::text;
use spelhyllan::games::vasenjakt::world::{Habitat, Spawn};

use crate::fixtures::{spawn, wild};

fn met(habitat: Habitat, night: bool) -> Vec<Species> {
    (0..5000).map(|number| Species::for_spawn(&Spawn { habitat, night, ..spawn(number) })).collect()
}

fn percent(met: &[Species], counts: impl Fn(Species) -> bool) -> usize {
    met.iter().filter(|species| counts(**species)).count() * 100 / met.len()
}

#[test]
fn each_species_has_its_own_drawing_name_attacks_and_lore() {
    for lang in Lang::ALL {
        let texts = Species::ALL.into_iter().flat_map(|species| {
            let [basic, special] = text::attacks(species);
            [text::species_name(species), basic, special, text::lore(species)].map(|phrase| phrase.get(lang))
        });
        assert_eq!(texts.collect::<BTreeSet<_>>().len(), 30 * 4);
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/vasenjakt/creatures");
    for (index, species) in Species::ALL.into_iter().enumerate() {
        assert_eq!(species.number(), index + 1);
        assert_eq!(serde_json::to_value(species).unwrap(), species.id());
        assert!(folder.join(format!("{}.svg", species.id())).exists(), "{species:?} has no drawing");
    }
}

#[test]
fn each_type_has_five_species_and_one_is_rare() {
    for element in Element::ALL {
        let kin: Vec<_> = Species::ALL.into_iter().filter(|species| species.element() == element).collect();
        assert_eq!(kin.len(), 5);
        assert_eq!(kin.iter().filter(|species| species.rarity() == Rarity::Rare).count(), 1);
    }
}

#[test]
fn terrain_decides_most_of_what_is_met() {
    for habitat in [Habitat::Town, Habitat::Park, Habitat::Forest, Habitat::Water, Habitat::Field] {
        let met = met(habitat, false);
        assert!(percent(&met, |species| species.habitat() == habitat) >= 50, "{habitat:?}");
        assert!(percent(&met, |species| species.rarity() == Rarity::Rare) < 10, "{habitat:?}");
    }
}

#[test]
fn night_brings_out_the_night_species() {
    let nightly = |night| percent(&met(Habitat::Town, night), |species| species.hours() == Hours::Night);
    assert!(nightly(true) > 3 * nightly(false));
}

#[test]
fn the_book_can_be_filled_in_town_by_day() {
    assert_eq!(met(Habitat::Town, false).into_iter().collect::<BTreeSet<_>>().len(), 30);
}

#[test]
fn individuals_differ_in_strength() {
    let gnomes = (0..2000).map(wild).filter(|wild| wild.species() == Species::Gardstomte);
    let strengths: BTreeSet<_> = gnomes.map(Wild::strength).collect();
    assert!(strengths.len() > 25 && strengths.iter().all(|strength| (20..=60).contains(strength)));
}

#[test]
fn a_spawn_keeps_its_meaning() {
    let individuals = [1, 2, 3].map(wild).map(|wild| (wild.species().id(), wild.strength()));
    assert_eq!(individuals, [("gardstomte", 23), ("jatte", 31), ("dvarg", 51)]);
}
