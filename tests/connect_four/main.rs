//! Fyra i rad's rules, links, saves and beatable levels.

mod board;
mod game;
mod levels;
mod links_and_saves;
#[path = "../support/mod.rs"]
mod support;

use spelhyllan::common::seed::Seed;
use spelhyllan::games::connect_four::rules::{Column, Game, Player, Seat, Seats};

fn column(number: u8) -> Column {
    Column::try_from(number).unwrap()
}

fn game_between(seats: [Seat; 2], moves: &str) -> Game {
    Game::new(Seats(seats), Player::One, Seed::new("test")).with_moves(moves).unwrap()
}

fn game(moves: &str) -> Game {
    game_between([Seat::Human; 2], moves)
}
