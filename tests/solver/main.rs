//! Fyra i rad's solver and coach. The ignored tests are slow: `cargo test --release --test solver -- --ignored`.

mod book;
mod coach;
mod minimax;
mod properties;
mod puzzles;
mod scores;
#[path = "../support/mod.rs"]
mod support;
mod tools;

use spelhyllan::games::connect_four::rules::{Column, Position};

const BOOK: &[u8] = include_bytes!("../../assets/fyra-i-rad/book.bin");

fn position(moves: &str) -> Position {
    Position::from_moves(moves).unwrap()
}

fn columns(moves: &str) -> Vec<Column> {
    moves.chars().map(|digit| Column::from_digit(digit).unwrap()).collect()
}

fn children(position: Position) -> impl Iterator<Item = (Column, Position)> {
    Column::ALL.into_iter().filter_map(move |column| Some((column, position.play(column).ok()?)))
}
