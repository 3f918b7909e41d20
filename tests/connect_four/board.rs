//! The bitboard, held against a plain grid and known counts.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use spelhyllan::common::seed::Dice;
use spelhyllan::games::connect_four::rules::{Column, Game, IllegalMove, Outcome, Player, Position, Seats, bits};

use crate::{column, game, support};

type Line = [(u8, u8); 4];

fn lines() -> Vec<Line> {
    let starts = (0..7i8).flat_map(|x| (0..6i8).map(move |y| (x, y)));
    let lines = starts.flat_map(|(x, y)| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(dx, dy)| [0, 1, 2, 3].map(|n| (x + n * dx, y + n * dy)))
    });
    lines
        .filter(|line| line.iter().all(|(x, y)| (0..7).contains(x) && (0..6).contains(y)))
        .map(|line| line.map(|(x, y)| (x as u8, y as u8)))
        .collect()
}

#[derive(Default)]
struct Grid([Vec<Player>; 7]);

impl Grid {
    fn at(&self, (x, y): (u8, u8)) -> Option<Player> {
        self.0[usize::from(x)].get(usize::from(y)).copied()
    }

    fn cells(&self, keep: impl Fn((u8, u8)) -> bool) -> u64 {
        (0..7).flat_map(|x| (0..6).map(move |y| (x, y))).filter(|&cell| keep(cell)).map(|(x, y)| bits::cell(x, y)).sum()
    }
}

#[test]
fn the_bitboard_agrees_with_a_plain_grid() {
    let lines = lines();
    let check = |numbers: Vec<u8>| {
        let (mut grid, mut game, mut mover) = (Grid::default(), game(""), Player::One);
        let mut outcome = None;
        for number in numbers {
            let stack = usize::from(number - 1);
            let played = game.play(column(number));
            if outcome.is_some() {
                prop_assert_eq!(played, Err(IllegalMove::GameOver));
            } else if grid.0[stack].len() == 6 {
                prop_assert_eq!(played, Err(IllegalMove::ColumnFull(column(number))));
            } else {
                prop_assert_eq!(played, Ok(()));
                grid.0[stack].push(mover);
                if lines.iter().any(|line| line.iter().all(|&cell| grid.at(cell) == Some(mover))) {
                    outcome = Some(Outcome::Win(mover));
                } else if grid.0.iter().all(|stack| stack.len() == 6) {
                    outcome = Some(Outcome::Draw);
                }
                mover = mover.other();
            }
            let position = game.position();
            prop_assert_eq!(game.outcome(), outcome);
            prop_assert_eq!(position.mover(), grid.cells(|cell| grid.at(cell) == Some(mover)));
            prop_assert_eq!(position.filled(), grid.cells(|cell| grid.at(cell).is_some()));
            let completes = |cell, line: &Line| {
                line.contains(&cell) && line.iter().all(|&other| other == cell || grid.at(other) == Some(mover))
            };
            let winning = grid.cells(|cell| grid.at(cell).is_none() && lines.iter().any(|line| completes(cell, line)));
            prop_assert_eq!(bits::winning_cells(position.mover(), position.filled()), winning);
            prop_assert!(game.discs().iter().all(|disc| grid.at((disc.column.index(), disc.row)) == Some(disc.player)));
        }
        Ok(())
    };
    support::runner(200).run(&prop::collection::vec(1..=7u8, 0..70), check).unwrap();
}

#[test]
fn each_of_the_69_lines_wins_for_each_player() {
    let sorted = |mut line: Line| {
        line.sort_unstable();
        line
    };
    let mut unseen: BTreeSet<(Line, u8)> =
        lines().into_iter().flat_map(|line| [(sorted(line), 1), (sorted(line), 2)]).collect();
    assert_eq!(unseen.len(), 2 * 69);
    // Games that put off winning fill the board, and so reach every line. Each win that was on offer is checked.
    let mut dice = Dice::new(&[69]);
    for first in Player::BOTH.into_iter().cycle().take(2_000) {
        let mut game = Game::new(Seats::default(), first, game("").seed().clone());
        while let Some(mover) = game.to_move() {
            let after = |column| {
                let mut next = game.clone();
                next.play(column).unwrap();
                next
            };
            let (wins, others): (Vec<Game>, Vec<Game>) =
                game.position().open_columns().map(after).partition(|next| next.position().is_won());
            for won in wins {
                let four = won.winning_four().unwrap();
                assert_eq!(won.outcome(), Some(Outcome::Win(mover)));
                assert!(four.contains(won.discs().last().unwrap()));
                unseen.remove(&(sorted(four.map(|disc| (disc.column.index(), disc.row))), mover.number()));
            }
            let Some(next) = dice.pick(&others) else { break };
            game = next.clone();
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}

#[test]
fn distinct_positions_match_the_known_counts() {
    let mut level = HashSet::from([Position::EMPTY]);
    for count in [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275] {
        assert_eq!(level.len(), count);
        level = level
            .iter()
            .flat_map(|position| Column::ALL.into_iter().filter_map(|column| position.play(column).ok()))
            .collect();
    }
}
