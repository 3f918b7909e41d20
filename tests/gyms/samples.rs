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
    assert_eq!(save::decode(include_str!("../browser/support/vasenjakt-level-4.json")), Ok(player));
}

#[test]
fn make() {
    use crate::fighters::Style;
    std::fs::write("tests/browser/support/vasenjakt-level-4.json", save::encode(&hunter(1, 9900)) + "\n").unwrap();
    let mut player = oak(1);
    for day in [0, 8] {
        player.pass_time(after(24 * day));
        let gym = (100 * day as u64..).map(place).find(|p| { let g = player.gym(p.id); g.team != Team::Oak && g.defenders.iter().all(|d| d.strength < 50) }).unwrap();
        battle_at(&mut player, &gym, Style::Skilled);
        player.leave_defender(&gym, best_party(&player, &gym)[0]).unwrap();
        battle_at(&mut player, &gym, Style::Skilled);
    }
    player.collect_award().unwrap();
    std::fs::write("tests/saves/vasenjakt-player-v1.json", save::encode(&player) + "\n").unwrap();
}
