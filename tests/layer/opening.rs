use spelhyllan::common::link::Params;
use spelhyllan::common::save;
use spelhyllan::common::seed::Seed;
use spelhyllan::games::memory::rules::Game;
use spelhyllan::shell::policy::opening::{Opening, decide, displaced};

use crate::support::sample;

fn saved() -> Game {
    save::decode(&sample("memory-v1.json")).unwrap()
}

fn open(link: &str, saved: Option<Game>) -> (Opening<Game>, bool) {
    let (opening, error) = decide(&Params::parse(link), saved, Seed::new("spare"));
    (opening, error.is_some())
}

#[test]
fn a_link_comes_before_a_save_and_a_save_before_a_new_game() {
    assert!(matches!(open("", None), (Opening::New, false)));
    assert!(matches!(open("lang=sv", Some(saved())), (Opening::Saved(_), false)));
    assert!(matches!(open("tiles=6", Some(saved())), (Opening::Linked { saved: Some(_), .. }, false)));
}

#[test]
fn a_bad_link_is_told_and_leaves_the_save_open() {
    assert!(matches!(open("tiles=7", Some(saved())), (Opening::Saved(_), true)));
}

#[test]
fn a_save_displaces_only_an_unfinished_game_that_it_does_not_continue() {
    let stored = sample("memory-v1.json");
    let other = Game::new(saved().setup().clone());
    let played_on: Game = save::decode(&stored.replace("3,4]", "3,4,5]")).unwrap();
    assert!(displaced(&stored, None, &other).is_some());
    assert!(displaced(&stored, Some(&stored), &other).is_none(), "the page's own game may be undone");
    assert!(displaced(&stored, None, &played_on).is_none());
    assert!(displaced(&save::encode(&played_on), Some(&stored), &saved()).is_some(), "another tab has played on");
}
