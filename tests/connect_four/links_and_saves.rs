//! Links and saves, whole and broken.

use proptest::prelude::*;
use spelhyllan::common::lang::Lang;
use spelhyllan::common::link::Params;
use spelhyllan::common::save;
use spelhyllan::common::seed::Seed;
use spelhyllan::games::connect_four::rules::{Game, Level, LinkError, Player, Seat, Seats, Table};
use spelhyllan::games::connect_four::text;

use crate::support;

const LINK: &str = "moves=4453&first=2&p1=hard&p2=human&seed=klass+3b";

fn follow(query: &str) -> Result<Option<Game>, LinkError> {
    Game::from_link(&Params::parse(query), Seed::new("fresh"))
}

#[test]
fn a_link_gives_its_game_however_it_is_typed() {
    let game = follow(LINK).unwrap().unwrap();
    assert_eq!(game.seats(), Seats([Seat::Computer(Level::Hard), Seat::Human]));
    assert_eq!((game.move_string().as_str(), game.to_move()), ("4453", Some(Player::Two)));
    assert_eq!(game.to_link().to_string(), LINK);
    assert_eq!(follow("Moves=4,%204,%205 3&first=2&P1=Hard&p2=HUMAN&seed=klass 3b &utm=x"), Ok(Some(game)));
    assert_eq!(follow("utm=x"), Ok(None));
}

#[test]
fn a_broken_link_names_the_cause() {
    let cases = [
        ("moves=448", "move 3 cannot be played. “8” is not a column"),
        ("moves=1111111", "move 7 cannot be played. Column 1 is full"),
        ("moves=71717172", "move 8 cannot be played. The game is already over"),
        ("first=3", "first must be 1 or 2, not “3”"),
        ("p2=wizard", "p2 is “wizard”"),
    ];
    for (query, cause) in cases {
        let message = text::link_error(&follow(query).unwrap_err(), Lang::En);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_altered_link_gives_a_legal_game_or_a_message() {
    let check = |query: String| {
        match follow(&query) {
            Ok(Some(game)) => {
                prop_assert_eq!(follow(&game.to_link().to_string()).unwrap().unwrap().discs(), game.discs())
            }
            Ok(None) => prop_assert!(!query.contains("moves=")),
            Err(error) => prop_assert!(text::link_error(&error, Lang::Sv).starts_with("Länken är trasig")),
        }
        Ok(())
    };
    support::runner(500).run(&support::damaged(LINK), check).unwrap();
}

#[test]
fn the_released_save_opens_whole() {
    let sample = support::sample("fyra-i-rad-v1.json");
    let mut table: Table = save::decode(&sample).unwrap();
    assert_eq!(save::encode(&table), sample.trim());
    assert_eq!((table.game.move_string().as_str(), table.game.first(), table.discs_fall), ("4453", Player::One, true));
    table.game.redo();
    assert_eq!(table.game.move_string(), "445362");
}

#[test]
fn an_altered_save_opens_as_a_legal_game_or_not_at_all() {
    let check = |text: String| {
        if let Ok(table) = save::decode::<Table>(&text) {
            prop_assert_eq!(table.game.discs().len(), usize::from(table.game.position().disc_count()));
            prop_assert_eq!(save::decode(&save::encode(&table)), Ok(table));
        }
        Ok(())
    };
    support::runner(1_000).run(&support::damaged(&support::sample("fyra-i-rad-v1.json")), check).unwrap();
}
