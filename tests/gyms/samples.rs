//! Saves that were made by the rules.

use spelhyllan::common::save;
use spelhyllan::games::vasenjakt::gyms::{OPENING_LEVEL, Team};
use spelhyllan::games::vasenjakt::player::{News, Player};

use crate::support;
use crate::trainers::*;

#[test]
fn the_first_format_with_gyms_still_opens() {
    let player: Player = save::decode(&support::sample("vasenjakt-player-v1.json")).unwrap();
    let held: Vec<_> = player.held_gyms().collect();
    assert_eq!((player.team(), player.gyms_won(), held.len()), (Some(Team::Oak), 2, 1));
    assert!(held[0].level == 2 && held[0].defender.is_some() && held[0].name.is_some());
    assert_eq!(player.award_wait(after(24 * 8)), Some(21 * HOUR));
    assert!(matches!(player.news(), Some(News::GymRetaken { defender: Some(_), .. })));
}

#[test]
fn the_browser_tests_start_from_a_player_one_catch_short_of_level_5() {
    let player = hunter(1, OPENING_LEVEL.xp() - 100);
    assert!(player.level() < OPENING_LEVEL);
    let stored: Player = save::decode(include_str!("../browser/support/vasenjakt-level-4.json")).unwrap();
    assert_eq!((stored.xp(), stored.bag()), (player.xp(), player.bag()));
    let kinds = |player: &Player| player.creatures().iter().map(|one| (one.species, one.strength)).collect::<Vec<_>>();
    assert_eq!(kinds(&stored), kinds(&player));
}
