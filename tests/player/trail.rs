//! A save must not tell where the player has been.

use std::sync::LazyLock;

use serde_json::json;
use spelhyllan::common::save;
use spelhyllan::games::vasenjakt::geo::Moment;
use spelhyllan::games::vasenjakt::player::{Player, Refusal};
use spelhyllan::games::vasenjakt::species::Wild;
use spelhyllan::games::vasenjakt::world::{PlaceId, Spawn, SpawnId, World, town};

use crate::fixtures::*;

fn mentions(player: &Player, cell: u64) -> bool {
    save::encode(player).contains(&cell.to_string())
}

fn some_spawns(now: Moment) -> Vec<Spawn> {
    static TOWN: LazyLock<World> = LazyLock::new(town::world);
    TOWN.spawns(now).take(20).collect()
}

#[test]
fn a_catch_is_kept_while_its_creature_is_out_and_is_gone_in_45_minutes() {
    let (mut player, spawns) = (beginner(), some_spawns(START));
    for spawn in &spawns {
        catch(&mut player, Wild::at(spawn));
    }
    player.spin(PlaceId(spawns[0].id.cell), START).unwrap();
    for now in (1..=45).map(|minutes| after(minutes * 60)) {
        let kept = |player: &Player| spawns.iter().filter(|spawn| mentions(player, spawn.id.cell)).count();
        let before = kept(&player);
        let is_worth_saving = player.pass_time(now);
        assert!(is_worth_saving || kept(&player) == before);
        player = reloaded(&player);
        for spawn in spawns.iter().filter(|spawn| now < spawn.leaves) {
            assert_eq!(player.can_throw_at(Wild::at(spawn)), Err(Refusal::AlreadyCaught));
        }
        assert!(some_spawns(now).iter().all(|spawn| player.has_caught(spawn.id) == spawns.contains(spawn)));
    }
    assert!(spawns.iter().all(|spawn| !mentions(&player, spawn.id.cell)));

    player.pass_time(START);
    assert!(spawns.iter().all(|spawn| player.has_caught(spawn.id)), "setting the clock back brings none back");
}

#[test]
fn catches_under_a_clock_that_ran_ahead_expire_too_and_block_nothing() {
    let (mut player, wrong) = (beginner(), after(365 * 86_400));
    let spawn = some_spawns(wrong)[0];
    player.pass_time(wrong);
    catch(&mut player, Wild::at(&spawn));
    player.pass_time(START);
    assert!(!mentions(&player, spawn.id.cell));
    assert!(some_spawns(START).iter().all(|spawn| !player.has_caught(spawn.id)));
}

#[test]
fn an_old_save_drops_its_trail_on_opening() {
    let latest = START.0 / 900_000;
    let trail: Vec<_> = (0..1000).map(|index| (7_770_000_000 + index, latest - 5 * (999 - index as i64))).collect();
    let mut player = edited(&beginner(), "/caught", json!(trail)).unwrap();
    let kept = |player: &Player| trail.iter().filter(|(cell, _)| mentions(player, *cell)).count();
    assert!(kept(&player) == 1 && player.has_caught(SpawnId { cell: trail[999].0, slot: latest }));
    assert!(player.pass_time(after(3600)));
    assert_eq!(kept(&player), 0);
}
