//! The solver against its baseline, and the coach's answer times, natively. Times are processor time.

mod report;

use std::path::Path;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use report::Report;
use spelhyllan::common::seed::Seed;
use spelhyllan::games::connect_four::ai::levels::{easy, hard, medium};
use spelhyllan::games::connect_four::coach::Coach;
use spelhyllan::games::connect_four::rules::{Column, Position};
use spelhyllan::games::connect_four::solver::{Book, Solver};

const BOOK: &[u8] = include_bytes!("../assets/fyra-i-rad/book.bin");
/// Each set with the number of its lines to solve and the speed-up to reach.
const SETS: [(&str, usize, f64); 4] =
    [("L2_R2", 1000, 3.5), ("L1_R1", 1000, 1.6), ("L1_R2", 100, 2.5), ("L1_R3", 10, 4.0)];
const GAMES: usize = 60;

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = ThreadTime::now();
    (work(), started.elapsed().as_secs_f64() * 1000.0)
}

fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() * percent).div_ceil(100) - 1]
}

/// The two solvers take turns, so that a change in the machine's speed falls on both.
fn race(report: &mut Report, set: &str, lines: usize, target: f64) {
    let file = format!("../shared/data/connect-four/Test_{set}");
    let Ok(text) = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(&file)) else {
        return report.note(set, &format!("skipped: no outside data at {file}"));
    };
    let (mut ours, mut baseline) = (Solver::new(Solver::TABLE_BYTES), connect_four_ai::Solver::empty());
    let (mut our_time, mut baseline_time, mut baseline_nodes) = (0.0, 0.0, 0);
    for line in text.lines().take(lines) {
        let (moves, score) = line.split_once(' ').expect("a line is moves and a score");
        let score: i32 = score.parse().expect("a score is a number");

        let position = Position::from_moves(moves).expect("the moves are legal");
        ours.clear();
        let (found, time) = timed(|| ours.score(position));
        assert_eq!(found, score, "{moves}");
        our_time += time;

        let position = connect_four_ai::Position::from_moves(moves).expect("the moves are legal");
        baseline.reset();
        baseline_time += timed(|| baseline.solve(&position)).1;
        baseline_nodes += baseline.explored_positions;
    }
    report.at_least(&format!("{set}, {lines} positions, speed-up"), baseline_time / our_time, target, "x");
    let mean = |time: f64, nodes: usize| format!("{:.3} ms and {} nodes", time / lines as f64, nodes / lines);
    let (ours, baseline) = (mean(our_time, ours.nodes() as usize), mean(baseline_time, baseline_nodes));
    report.note(&format!("{set}, mean"), &format!("{ours}, against {baseline}"));
}

fn new_coach() -> Coach {
    let mut coach = Coach::default();
    coach.load_book(BOOK).expect("the book is whole");
    coach
}

/// Perfekt meets each level in turn, and begins every second game.
fn play_games(report: &mut Report) -> Vec<Vec<Column>> {
    let (mut games, mut times, mut won) = (Vec::new(), Vec::new(), 0);
    for game in 0..GAMES {
        let (mut coach, mut dice) = (new_coach(), Seed::new(&game.to_string()).dice("perfect"));
        let (mut position, mut moves) = (Position::EMPTY, Vec::new());
        while !position.is_over() {
            let column = if moves.len() % 2 == game % 2 {
                let (column, time) = timed(|| coach.perfect_move(position, &mut dice));
                times.push(time);
                column.expect("the game is not over")
            } else {
                [easy, medium, hard][game % 3](position, &mut dice)
            };
            position = position.play(column).expect("the move is legal");
            moves.push(column);
        }
        won += usize::from(game % 2 == 0 && position.is_won() && moves.len() % 2 == 1);
        games.push(moves);
    }
    report.check("Perfekt, wins when it begins", &format!("{won} of {}", GAMES / 2), "all", won == GAMES / 2);
    report.at_most("Perfekt, median move", percentile(&mut times, 50), 30.0, " ms");
    report.at_most("Perfekt, 99th percentile", percentile(&mut times, 99), 1000.0, " ms");
    games
}

/// Each game gets an empty table, for its hints and again for its review.
fn coach_games(report: &mut Report, games: &[Vec<Column>]) {
    let (mut hints, mut reviews) = (Vec::new(), Vec::new());
    for moves in games {
        let (mut solver, mut position) = (Solver::new(Solver::TABLE_BYTES), Position::EMPTY);
        solver.use_book(Book::decode(BOOK).expect("the book is whole"));
        for &column in moves {
            let children = Column::ALL.into_iter().filter_map(|column| position.play(column).ok());
            hints.push(timed(|| children.map(|next| solver.verdict(next)).min()).1);
            position = position.play(column).expect("the move is legal");
        }
        let mut coach = new_coach();
        reviews.push(timed(|| coach.review(moves, &mut |_| ())).1);
    }
    report.at_most("Verdicts for all columns, 95th percentile", percentile(&mut hints, 95), 1000.0, " ms");
    report.at_most("A whole review, median", percentile(&mut reviews, 50), 3000.0, " ms");
}

fn main() -> ExitCode {
    let mut report = Report::default();
    for (set, lines, target) in SETS {
        race(&mut report, set, lines, target);
    }
    report.at_most("Opening book", BOOK.len() as f64 / 1000.0, 60.0, " KB");
    let games = play_games(&mut report);
    coach_games(&mut report, &games);
    report.finish()
}
