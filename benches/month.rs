//! Thirty days of Väsenjakt, by a simulated child who walks for half an hour each afternoon.

#[path = "month/child.rs"]
mod child;
#[path = "../tests/gyms/fighters.rs"]
#[allow(dead_code, reason = "the child fights in one style")]
mod fighters;
#[path = "gyms/hand.rs"]
mod hand;
#[path = "month/novelties.rs"]
mod novelties;
mod report;
#[path = "gyms/streets.rs"]
mod streets;
#[path = "month/village.rs"]
mod village;

use std::path::Path;
use std::process::ExitCode;

use child::{Child, Day};
use novelties::{Novelty, novelties};
use report::Report;
use spelhyllan::games::vasenjakt::geo::LatLon;
use spelhyllan::games::vasenjakt::player::Player;
use spelhyllan::games::vasenjakt::species::Species;
use spelhyllan::games::vasenjakt::world::World;
use streets::Streets;

const DELFT: LatLon = LatLon { lat: 52.01145, lon: 4.35843 };
const DAYS: u32 = 30;
const RUNS: u64 = 15;

struct Run {
    days: Vec<(Day, Vec<Novelty>)>,
    player: Player,
}

impl Run {
    fn play(world: &World, streets: &Streets, home: LatLon, seed: u64) -> Run {
        let (mut child, mut known) = (Child::new(world, streets, home, seed), Vec::new());
        let play_day = |day| {
            let walk = child.walk(day);
            let fresh: Vec<_> = novelties(&child.player).into_iter().filter(|one| !known.contains(one)).collect();
            known.extend(fresh.iter().cloned());
            (walk, fresh)
        };
        Run { days: (0..DAYS).map(play_day).collect(), player: child.player }
    }

    fn count(&self, counts: impl Fn(&Day, &[Novelty]) -> bool) -> u32 {
        self.days.iter().filter(|(day, new)| counts(day, new)).count() as u32
    }

    /// From 1. One past the month if it never came.
    fn first_day(&self, is_it: impl Fn(&Novelty) -> bool) -> u32 {
        self.days.iter().position(|(_, new)| new.iter().any(&is_it)).map_or(DAYS, |day| day as u32) + 1
    }

    fn total(&self, is_it: impl Fn(&Novelty) -> bool) -> u32 {
        self.days.iter().flat_map(|(_, new)| new).filter(|one| is_it(one)).count() as u32
    }
}

fn main() -> ExitCode {
    let mut report = Report::default();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/geo/tiles/delft/14");
    if folder.exists() {
        let (world, streets) = Streets::survey(&folder, DELFT);
        month(&mut report, "Delft", &world, &streets, DELFT, 25);
    } else {
        report.note("Delft", "skipped: no outside data at ../shared/data/geo/tiles/delft");
    }
    let (world, streets, home) = village::village();
    month(&mut report, "The village", &world, &streets, home, 20);
    report.finish()
}

fn month(report: &mut Report, place: &str, world: &World, streets: &Streets, home: LatLon, new_days: u32) {
    let runs: Vec<Run> = (0..RUNS).map(|seed| Run::play(world, streets, home, seed)).collect();
    println!("\n{place}, the first of {RUNS} runs:");
    for (number, (_, new)) in (1..).zip(&runs[0].days) {
        let told: Vec<String> = new.iter().map(Novelty::to_string).collect();
        println!("{number:>5}  {}", if told.is_empty() { "-".to_owned() } else { told.join(", ") });
    }

    // The median, and it with the range in words.
    let spread = |figure: &dyn Fn(&Run) -> u32| {
        let mut all: Vec<u32> = runs.iter().map(figure).collect();
        all.sort_unstable();
        let median = all[all.len() / 2];
        (median, format!("median {median}, from {} to {}", all[0], all[all.len() - 1]))
    };
    let mut check = |what: &str, figure: &dyn Fn(&Run) -> u32, target: &str, is_met: &dyn Fn(u32) -> bool| {
        let (median, told) = spread(figure);
        report.check(&format!("{place}: {what}"), &told, target, is_met(median));
    };
    let pages = (Species::ALL.len() + 1 + Species::ALL.iter().filter(|one| one.has_second_form()).count()) as u32;
    let is_form = |new: &Novelty| matches!(new, Novelty::Form(_));
    let is_species = |new: &Novelty| matches!(new, Novelty::Species(_));
    check(
        "days with something new",
        &|run| run.count(|_, new| !new.is_empty()),
        &format!("at least {new_days}"),
        &|days| days >= new_days,
    );
    check("day of the first second form", &|run| run.first_day(is_form), "at most 3", &|day| day <= 3);
    check(
        "species and second forms in the book",
        &|run| run.total(is_species) + run.total(is_form),
        &format!("under {pages}"),
        &|filled| filled < pages,
    );
    check("days stuck without balls", &|run| run.count(|day, _| day.was_stuck), "0", &|days| days == 0);
    check("days that left a task undone", &|run| run.count(|day, _| day.left_a_task), "0", &|days| days == 0);

    let note = |what: &str, figure: &dyn Fn(&Run) -> u32| report.note(&format!("{place}: {what}"), &spread(figure).1);
    note("days with something new besides medals", &|run| {
        run.count(|_, new| new.iter().any(|one| !matches!(one, Novelty::Medal(..))))
    });
    note("species", &|run| run.total(is_species));
    note("second forms", &|run| run.total(is_form));
    note("day on which the story ends (31 is later)", &|run| {
        run.first_day(|new| *new == Novelty::Species(Species::OF_THE_STORY))
    });
    note("level", &|run| run.player.level().0);
    note("kilometres", &|run| (run.player.walked().0 / 1000.0) as u32);
    note("catches a day", &|run| run.days.iter().map(|(day, _)| day.catches).sum::<u32>() / DAYS);
}
