//! How much stronger each computer level is than the one below.

mod report;

use std::collections::BTreeSet;
use std::process::ExitCode;

use report::Report;
use spelhyllan::common::seed::{Dice, Seed};
use spelhyllan::games::connect_four::ai::levels::{easy, hard, medium};
use spelhyllan::games::connect_four::rules::{Column, Position};

type Chooser = fn(Position, &mut Dice) -> Column;

const GAMES: usize = 200;

/// The percentage of the points that `stronger` takes, and how many of the games ended differently.
fn play_match(stronger: Chooser, weaker: Chooser) -> (f64, usize) {
    let mut endings = BTreeSet::new();
    let mut points = 0.0;
    for game in 0..GAMES {
        let mut dice = Seed::new(&game.to_string()).dice("levels");
        let mut position = Position::EMPTY;
        let strongers_turn = |position: Position| usize::from(position.disc_count()) % 2 == game % 2;
        while !position.is_over() {
            let choose = if strongers_turn(position) { stronger } else { weaker };
            position = position.play(choose(position, &mut dice)).expect("a level plays legal moves");
        }
        points += if position.is_won() { f64::from(!strongers_turn(position)) } else { 0.5 };
        endings.insert((position.mover(), position.filled()));
    }
    (100.0 * points / GAMES as f64, endings.len())
}

fn main() -> ExitCode {
    let mut report = Report::default();
    let matches: [(&str, Chooser, Chooser, f64); 2] =
        [("Medium against Easy", medium, easy, 95.0), ("Hard against Medium", hard, medium, 80.0)];
    for (name, stronger, weaker, target) in matches {
        let (share, endings) = play_match(stronger, weaker);
        report.at_least(&format!("{name}, share of the points"), share, target, "%");
        report.note(&format!("{name}, different final boards"), &format!("{endings} of {GAMES}"));
    }
    report.finish()
}
