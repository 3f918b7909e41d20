use spelhyllan::common::kept::Worth;
use spelhyllan::common::save;
use spelhyllan::common::store::{Area, Stored};
use spelhyllan::games::memory::rules::Game;
use spelhyllan::shell::policy::aside::{self, Aside, MOST_GAMES, MOST_LASTING};

use crate::support::sample;

fn put(stored: &mut Stored, text: &str, worth: Worth, now: i64) {
    for change in aside::put(stored, &Area::Local.key("memory"), text, worth, now) {
        stored.apply(change);
    }
}

fn texts(stored: &Stored) -> Vec<&str> {
    aside::all(stored).into_iter().map(|(.., text)| text).collect()
}

#[test]
fn games_never_push_out_a_deck() {
    let mut stored = Stored::default();
    put(&mut stored, "deck", Worth::Lasting, 0);
    (1..=100).for_each(|game| put(&mut stored, &game.to_string(), Worth::Game, game));
    assert_eq!(texts(&stored).len(), 1 + MOST_GAMES);
    assert_eq!(texts(&stored)[..2], ["deck", "81"]);
}

#[test]
fn a_game_takes_the_place_of_its_earlier_step_in_a_full_list() {
    let step = sample("memory-v1.json");
    let played_on: Game = save::decode(&step.replace("3,4]", "3,4,5]")).unwrap();
    let mut stored = Stored::default();
    (1..MOST_GAMES as i64).for_each(|game| put(&mut stored, &game.to_string(), Worth::Game, game));
    put(&mut stored, &step, Worth::Game, 50);
    for change in aside::put_game(&stored, &played_on, &Game::new(played_on.setup().clone()), 60) {
        stored.apply(change);
    }
    let texts = texts(&stored);
    assert_eq!((texts.len(), texts[0], texts[MOST_GAMES - 1]), (MOST_GAMES, "1", &*save::encode(&played_on)));
}

#[test]
fn the_oldest_lasting_things_go_past_their_limit() {
    let mut stored = Stored::default();
    (1..=60).for_each(|deck| put(&mut stored, &deck.to_string(), Worth::Lasting, deck));
    assert_eq!((texts(&stored).len(), texts(&stored)[0]), (MOST_LASTING, "11"));
}

#[test]
fn where_room_is_short_games_go_before_decks() {
    let (mut stored, large) = (Stored::default(), |letter: &str| letter.repeat(aside::most_bytes(Area::Local) / 3));
    for (letter, worth) in [("a", Worth::Lasting), ("b", Worth::Game), ("c", Worth::Game), ("d", Worth::Lasting)] {
        put(&mut stored, &large(letter), worth, 0);
    }
    assert_eq!(texts(&stored).iter().map(|text| &text[..1]).collect::<String>(), "acd");
}

#[test]
fn the_same_text_stands_once_and_a_clock_set_back_keeps_the_order() {
    let mut stored = Stored::default();
    for (text, now) in [("a", 900), ("b", 500), ("a", 100)] {
        put(&mut stored, text, Worth::Game, now);
    }
    assert_eq!(texts(&stored), ["b", "a"]);
}

#[test]
fn what_the_first_release_set_aside_is_listed() {
    for (area, name, from) in [
        (Area::Local, "set-aside.memory-decks.1700", "memory-decks"),
        (Area::Database, "set-aside.1700:vasenjakt.account.a.b@example.com", "vasenjakt.account.a.b@example.com"),
    ] {
        assert_eq!(Aside::of(&area.key(name)), Some(Aside { from: area.key(from), when: 1700, is_lasting: true }));
    }
}
