//! The solver and its static bounds against plain minimax.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use spelhyllan::games::connect_four::solver::{Bounds, Budget, Solver, Verdict, follow_up_ceiling};

use crate::minimax::{Minimax, quiet_game};
use crate::{children, position, support};

#[test]
fn every_question_agrees_with_minimax() {
    // The smallest table there is, never cleared, so that entries collide and are evicted.
    let solver = RefCell::new(Solver::new(0));
    let check = |(moves, target): (String, i32)| {
        let (mut solver, mut minimax) = (solver.borrow_mut(), Minimax::default());
        let start = position(&moves);
        // The children include finished games and wins at once.
        for position in children(start).map(|(_, next)| next).chain([start]) {
            let score = minimax.score(position);
            prop_assert_eq!(solver.reaches(position, target, Budget::UNLIMITED), Some(score >= target));
            prop_assert_eq!(solver.verdict(position), Verdict::of(score));
            prop_assert_eq!(solver.score(position), score);
        }
        Ok(())
    };
    support::runner(600).run(&(quiet_game(26..=41), -8..8), check).unwrap();
}

#[test]
fn a_search_that_runs_out_of_budget_leaves_only_true_bounds() {
    let check = |(moves, nodes): (String, u64)| {
        let position = position(&moves);
        let score = Solver::new(1 << 16).score(position);
        let mut solver = Solver::new(1 << 16);
        let outwards = solver.narrow(position, Bounds::UNKNOWN, solver.budget(nodes));
        let inwards = solver.close_in(position, outwards, solver.budget(nodes));
        prop_assert!((inwards.lower..=inwards.upper).contains(&score));
        prop_assert_eq!(solver.score(position), score);
        Ok(())
    };
    support::runner(150).run(&(quiet_game(18..=28), 0..300u64), check).unwrap();
}

#[test]
fn each_static_bound_holds_on_its_own() {
    let seen = RefCell::new(BTreeMap::new());
    let check = |moves: String| {
        let position = position(&moves);
        let Some(ceiling) = (-6..10).find_map(|target| follow_up_ceiling(position, target)) else { return Ok(()) };
        let score = Minimax::default().score(position);
        for target in -6..10 {
            prop_assert!(
                follow_up_ceiling(position, target).is_none_or(|ceiling| score <= ceiling && ceiling < target)
            );
        }
        let rule = match (moves.len() % 2, ceiling) {
            (0, 1..) => "slow lines only",
            (0, 0) => "claimeven",
            (0, -1) => "aftereven",
            (0, _) => "even threats win early",
            (_, 1..) => "odd threat, slow lines only",
            (_, -1) => "odd threat",
            _ => "odd threat wins early",
        };
        *seen.borrow_mut().entry(rule).or_insert(0) += 1;
        Ok(())
    };
    support::runner(4000).run(&quiet_game(26..=38), check).unwrap();
    let seen = seen.into_inner();
    assert!(seen.len() == 7 && seen.values().all(|&cases| cases >= 10), "too few cases of some bound: {seen:?}");
}
