//! Riket's balance: how often simulated players win the wedding.

#[path = "../tests/riket/players.rs"]
mod players;
mod report;

use std::process::ExitCode;

use players::{CLUELESS, Player};

const GAMES: u32 = 1000;

fn main() -> ExitCode {
    let percent = |player: Player| f64::from(player.wins(GAMES)) * 100.0 / f64::from(GAMES);
    let mut report = report::Report::default();
    report.note("games for each player", &GAMES.to_string());
    report.at_least("won by knowing the strategies", percent(Player::Expert), 90.0, "%");
    for (name, player) in CLUELESS {
        report.at_most(&format!("won by {name}"), percent(player), 5.0, "%");
    }
    report.at_most("won by doing nothing", percent(Player::Idle), 0.0, "%");
    report.finish()
}
