use serde_json::json;
use spelhyllan::games::vasenjakt::geo::Metres;
use spelhyllan::games::vasenjakt::player::{News, Player, Refusal, Ware};

use crate::fixtures::*;

fn with_eggs(kilometres: &[u32]) -> Player {
    edited(&beginner(), "/eggs", kilometres.into()).unwrap()
}

#[test]
fn an_egg_hatches_at_its_distance_counted_from_the_incubator() {
    for (km, xp) in [(2, 200), (3, 300), (10, 1000)] {
        let mut player = with_eggs(&[km]);
        player.walk(Metres(20_000.0));
        player.incubate(0).unwrap();
        for _ in 0..km * 50 - 1 {
            player.walk(Metres(20.0));
        }
        let mut player = reloaded(&player);
        player.walk(Metres(19.9));
        assert_eq!((player.news(), player.creatures().len()), (None, 1));
        player.walk(Metres(0.1));
        let Some(News::Hatched { egg, species, strength, .. }) = player.news() else { panic!("no hatch") };
        let hatchling = player.creatures()[1];
        assert_eq!((egg.km(), species, strength), (km, hatchling.species, hatchling.strength));
        assert_eq!((player.xp(), player.egg_count()), (500 + xp, 0));
        assert!(player.book(species).caught > 0);
    }
}

#[test]
fn the_free_incubator_lasts_and_a_bought_one_hatches_three() {
    let mut player = with_bag(&with_eggs(&[2; 9]), [0, 0, 0, 30]);
    player.buy(Ware::Incubator).unwrap();
    for uses in [3, 2, 1] {
        assert_eq!(player.incubators()[1].uses_left, Some(uses));
        let filled = [(); 3].map(|()| player.incubate(0));
        assert_eq!(filled, [Ok(()), Ok(()), Err(Refusal::NoFreeIncubator)]);
        player.walk(Metres(2000.0));
    }
    assert_eq!((player.incubators().len(), player.creatures().len()), (1, 7));
    assert_eq!((player.incubate(3), player.incubate(2)), (Err(Refusal::NoSuchEgg), Ok(())));
}

#[test]
fn nonsense_is_no_distance() {
    let mut player = with_eggs(&[2]);
    player.incubate(0).unwrap();
    let before = player.clone();
    for metres in [-5000.0, f64::NAN, f64::INFINITY] {
        player.walk(Metres(metres));
    }
    assert_eq!(player, before);
}

#[test]
fn an_egg_waits_for_room_in_the_collection() {
    let mut player = edited(&collector(Player::COLLECTION_LIMIT as u32), "/eggs", json!([2])).unwrap();
    player.incubate(0).unwrap();
    player.walk(Metres(3000.0));
    let mut player = reloaded(&player);
    assert_eq!(player.egg_count(), 1);
    player.release(player.creatures()[0].id).unwrap();
    player.walk(Metres(15.0));
    assert_eq!((player.egg_count(), player.creatures().len()), (0, Player::COLLECTION_LIMIT));
}
