//! Pascal Pons' solved positions, searched without the book.

use spelhyllan::games::connect_four::solver::Solver;

use crate::{position, support};

fn check(set: &str) {
    let Some(path) = support::shared_data(&format!("connect-four/Test_{set}")) else { return };
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(text.lines().count(), 1000);
    let mut solver = Solver::new(Solver::TABLE_BYTES);
    for line in text.lines() {
        let (moves, score) = line.split_once(' ').unwrap();
        assert_eq!(solver.score(position(moves)), score.parse::<i32>().unwrap(), "{moves}");
    }
}

#[test]
fn easy_endgames() {
    check("L3_R1");
}

#[test]
fn easy_middle_games() {
    check("L2_R1");
}

#[test]
fn medium_middle_games() {
    check("L2_R2");
}

#[test]
fn easy_openings() {
    check("L1_R1");
}

#[test]
#[ignore = "slow"]
fn medium_openings() {
    check("L1_R2");
}

#[test]
#[ignore = "slow"]
fn hard_openings() {
    check("L1_R3");
}
