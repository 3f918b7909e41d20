//! Delft and Paris, from two tile makers with different dialects.

use spelhyllan::common::seed::Seed;
use spelhyllan::games::vasenjakt::geo::{LatLon, Metres};
use spelhyllan::games::vasenjakt::world::{TileId, TileWorld, World};

use crate::data::{self, Tiles};
use crate::inspector::Inspector;
use crate::{places, support};

fn cities() -> impl Iterator<Item = (Tiles, LatLon)> {
    let load = |(name, centre)| Some((data::tiles(&support::shared_data(&format!("geo/tiles/{name}"))?), centre));
    data::CENTRES.into_iter().filter_map(load)
}

#[test]
fn nothing_stands_in_danger() {
    for (tiles, centre) in cities() {
        let inspector = Inspector::new(&tiles);
        assert!(inspector.check(&World::of(data::surveyed(&tiles))) > 3000);
        // The inspector is no rubber stamp: most points picked blindly fail.
        let blind = (0..100).map(|step| centre.moved(f64::from(step) * 37.0, Metres(f64::from(step) * 8.0)));
        assert!(blind.filter(|at| inspector.fault(*at).is_some()).count() > 80);
    }
}

#[test]
fn load_order_changes_nothing_and_a_gym_stays_a_gym() {
    for (tiles, _) in cities() {
        let mut surveyed = data::surveyed(&tiles);
        let whole = World::of(surveyed.clone());
        places::check_cells(&whole);
        let (mut dice, mut first) = (Seed::new("order").dice("tiles"), None);
        for _ in 0..6 {
            dice.shuffle(&mut surveyed);
            let mut world = World::default();
            for tile in &surveyed {
                world.insert(serde_json::from_str(&serde_json::to_string(tile).unwrap()).unwrap());
                assert!(world.places().filter(|place| place.is_gym).all(|gym| whole.place(gym.id) == Some(gym)));
            }
            assert!(world.places().any(|place| place.is_gym));
            assert!(*first.get_or_insert(world.clone()) == world);
        }
    }
}

#[test]
fn a_stop_is_near_and_landmarks_keep_their_names() {
    for (tiles, centre) in cities() {
        let world = World::of(data::surveyed(&tiles));
        assert!(data::stop_coverage(&world, &data::walkable_points(&tiles, centre)) >= 90.0);
        let known = ["Nieuwe Kerk", "Théâtre Déjazet"];
        assert!(
            world.places().any(|place| known.iter().any(|name| place.name.as_ref().is_some_and(|n| n.contains(name))))
        );
    }
}

#[test]
fn a_tile_from_openfreemap_is_read() {
    let Some(file) = support::shared_data("geo/openfreemap/0-0-0.pbf") else { return };
    let tile = TileWorld::survey(TileId { x: 8000, y: 5000 }, &std::fs::read(file).unwrap()).unwrap();
    assert_eq!(World::of(vec![tile]).places().count(), 0);
}
