//! Väsenjakt's world on real tiles and tracks: coverage, how often a walker meets a creature, and distance earned.

#[path = "../tests/world/data.rs"]
mod data;
#[path = "../tests/world/receiver.rs"]
mod receiver;
mod report;
#[path = "../tests/support/mod.rs"]
mod support;

use std::process::ExitCode;
use std::time::Instant;

use receiver::{Jitter, Receiver, circle, rectangle};
use report::Report;
use spelhyllan::games::vasenjakt::geo::{LatLon, Metres, Moment};
use spelhyllan::games::vasenjakt::world::{TileId, TileWorld, World, town};

const REACH: Metres = Metres(25.0);
const METRES_PER_MINUTE: f64 = 80.0;

fn main() -> ExitCode {
    let mut report = Report::default();
    let practice = TileId::around(town::START).into_iter().map(|id| (id, town::tile(id))).collect();
    measure(&mut report, "practice town", &practice, town::START);
    for (name, centre) in data::CENTRES {
        if let Some(folder) = support::shared_data(&format!("geo/tiles/{name}")) {
            measure(&mut report, name, &data::tiles(&folder), centre);
        }
    }
    if let Some(folder) = support::shared_data("geo/tracks") {
        for (name, least, most) in data::TRACKS {
            report.between(&format!("{name} earns"), data::credit(data::track(&folder.join(name))), least, most, " m");
        }
    }
    measure_jitter(&mut report);
    report.finish()
}

fn measure_jitter(report: &mut Report) {
    let half_hours = |receiver: Receiver| (0..100).map(move |seed| receiver.earns_lying_still(seed));
    let still: Vec<f64> = receiver::overconfident().flat_map(half_hours).collect();
    report.between("lying still earns on average", still.iter().sum::<f64>() / still.len() as f64, 0.0, 100.0, " m");
    let (over, most) =
        (still.iter().filter(|metres| **metres >= 100.0).count(), still.iter().copied().fold(0.0, f64::max));
    report.note(
        "lying still",
        &format!("{over} of {} half hours earn 100 m or more, the worst {most:.0} m", still.len()),
    );

    for (error, jitter, gives_speed) in [
        (0.0, Jitter::White, false),
        (5.0, Jitter::Drifting(50.0), false),
        (5.0, Jitter::White, false),
        (10.0, Jitter::Drifting(50.0), false),
        (10.0, Jitter::Drifting(50.0), true),
    ] {
        let receiver = Receiver { accuracy: 15.0, error, jitter, every: 1, gives_speed };
        let percent = |path: &dyn Fn(f64) -> [f64; 2]| {
            (0..10).map(|seed| receiver.share_of_stroll(seed, path)).sum::<f64>() * 10.0
        };
        let shares = [
            percent(&circle(10.0)),
            percent(&circle(20.0)),
            percent(&rectangle(30.0, 20.0)),
            percent(&rectangle(25.0, 0.0)),
        ];
        let name = format!("laps, {error} m {jitter:?}{}", if gives_speed { ", with speed" } else { "" });
        report.note(&name, &format!("{shares:.0?}% of a 10 m ring, a 20 m ring, 30 by 20 m, and 25 m to and fro"));
    }
}

fn measure(report: &mut Report, name: &str, tiles: &data::Tiles, centre: LatLon) {
    let (mut slowest, mut largest, mut surveyed) = (0, 0, Vec::new());
    for (id, bytes) in tiles {
        let began = Instant::now();
        let tile = TileWorld::survey(*id, bytes).expect("a sound tile");
        slowest = slowest.max(began.elapsed().as_millis());
        largest = largest.max(serde_json::to_string(&tile).expect("plain data").len() / 1000);
        surveyed.push(tile);
    }
    let began = Instant::now();
    let world = World::of(surveyed);
    let joining = began.elapsed().as_secs_f64() * 1000.0;
    report.note(name, &format!("slowest tile {slowest} ms, largest result {largest} kB, joining {joining:.1} ms"));
    let gyms = world.places().filter(|place| place.is_gym).count();
    let (stops, creatures) = (world.places().count() - gyms, world.spawns(Moment(0)).count());
    report.note(name, &format!("{stops} stops, {gyms} gyms, {creatures} creatures at a time"));

    let points = data::walkable_points(tiles, centre);
    report.at_least(&format!("{name}: ways with a stop within 200 m"), data::stop_coverage(&world, &points), 90.0, "%");
    // A creature stays in reach of a passing walker for one chord of the circle, on average πr/2 long.
    let in_reach = |(at, metres): &(LatLon, f64)| world.spawns_near(*at, REACH, Moment(0)).len() as f64 * metres;
    let average = points.iter().map(in_reach).sum::<f64>() / points.iter().map(|(_, metres)| metres).sum::<f64>();
    let per_minute = average / (REACH.0 * std::f64::consts::FRAC_PI_2) * METRES_PER_MINUTE;
    report.between(&format!("{name}: creatures met per minute's walk"), per_minute, 0.5, 2.0, "");
}
