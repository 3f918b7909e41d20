//! Easy, Medium and Hard.

use std::collections::BTreeSet;

use proptest::prelude::*;
use spelhyllan::common::seed::Dice;
use spelhyllan::games::connect_four::ai::levels::{easy, hard, medium};
use spelhyllan::games::connect_four::rules::{Position, bits};

use crate::{column, support};

#[test]
fn easy_picks_evenly_among_the_open_columns() {
    let (position, mut dice) = (Position::from_moves("111111").unwrap(), Dice::new(&[1]));
    let mut counts = [0; 7];
    for _ in 0..6_000 {
        counts[usize::from(easy(position, &mut dice).index())] += 1;
    }
    assert!(counts[0] == 0 && counts[1..].iter().all(|count| (900..1_100).contains(count)), "{counts:?}");
}

#[test]
fn medium_and_hard_win_and_block_in_the_known_cases() {
    for (moves, right) in [("445566", vec![3, 7]), ("42424", vec![4])] {
        for level in [medium, hard] {
            let chosen =
                (0..20).map(|seed| level(Position::from_moves(moves).unwrap(), &mut Dice::new(&[seed])).number());
            assert_eq!(chosen.collect::<BTreeSet<_>>(), right.iter().copied().collect());
        }
    }
}

#[test]
fn medium_and_hard_always_take_a_win_or_else_block() {
    let check = |numbers: Vec<u8>| {
        let play = |position: Position, number| {
            position.play(column(number)).ok().filter(|next| !next.is_over()).unwrap_or(position)
        };
        let position = numbers.into_iter().fold(Position::EMPTY, play);
        let playable = bits::playable(position.filled());
        let [wins, threats] =
            [position.mover(), position.waiter()].map(|discs| bits::winning_cells(discs, position.filled()) & playable);
        let right = [wins, threats, playable].into_iter().find(|&cells| cells != 0).unwrap();
        for level in [medium, hard] {
            prop_assert_ne!(position.landing(level(position, &mut Dice::new(&[2]))) & right, 0);
        }
        Ok(())
    };
    support::runner(150).run(&prop::collection::vec(1..=7u8, 8..60), check).unwrap();
}

#[test]
fn games_vary_and_a_seed_keeps_its_meaning() {
    let opening = |seed| {
        let (mut position, mut dice) = (Position::EMPTY, Dice::new(&[seed]));
        let next = |level: &fn(Position, &mut Dice) -> _| {
            let column = level(position, &mut dice);
            position = position.play(column).unwrap();
            column.number().to_string()
        };
        [hard, medium, easy, hard, medium, hard].iter().map(next).collect::<String>()
    };
    assert!((0..8).map(opening).collect::<BTreeSet<_>>().len() >= 6);
    assert_eq!(opening(0), "441544");
}
