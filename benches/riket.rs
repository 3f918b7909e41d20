//! Riket's balance: how often simulated players win the wedding.

#[path = "../tests/riket/players.rs"]
mod players;
mod report;
#[path = "../tests/riket/strangers.rs"]
mod strangers;

use std::process::ExitCode;

use players::{CLUELESS, Player};
use strangers::{Kingdoms, LOST, Stranger};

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

    let kingdoms = Kingdoms::new(GAMES);
    let percent = |player| kingdoms.percent_won_by(player);
    let pars = || kingdoms.0.iter().filter_map(|(_, kingdom)| kingdom.par());
    report.note("new kingdoms, one game in each", &GAMES.to_string());
    report.note("their pars", &format!("{} to {} duels", pars().min().unwrap_or(0), pars().max().unwrap_or(0)));
    report.at_least("new kingdoms won by knowing the habits", percent(Stranger::Expert), 90.0, "%");
    report.between("new kingdoms won by learning from clues and rounds", percent(Stranger::Learner), 40.0, 80.0, "%");
    for (name, player) in LOST {
        report.at_most(&format!("new kingdoms won by {name}"), percent(player), 5.0, "%");
    }
    report.finish()
}
