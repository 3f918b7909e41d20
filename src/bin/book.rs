//! Makes Fyra i rad's opening book. It can be stopped at any time, and goes on from its checkpoint.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use spelhyllan::games::connect_four::solver::{Book, Solver, Verdict};

/// Solves every position of up to eight discs and writes the opening book.
#[derive(Parser)]
struct Options {
    /// Where to write the book
    #[arg(long, default_value = "assets/fyra-i-rad/book.bin")]
    out: PathBuf,
    /// Where to keep the verdicts found so far
    #[arg(long, default_value = "target/book-checkpoint.txt")]
    checkpoint: PathBuf,
    /// The size of the table that all positions share
    #[arg(long, default_value_t = 2048)]
    table_mib: usize,
}

/// The checkpoint has one of these for each position solved, so a run that is cut short leaves a valid file.
const LETTERS: [(u8, Verdict); 3] = [(b'L', Verdict::Loss), (b'D', Verdict::Draw), (b'W', Verdict::Win)];

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("book: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), String> {
    let in_checkpoint = |error: io::Error| format!("{}: {error}", options.checkpoint.display());
    let positions = Book::positions();
    let last_level: Vec<_> = positions.iter().filter(|position| position.disc_count() == Book::DISCS).collect();

    let mut checkpoint =
        File::options().read(true).append(true).create(true).open(&options.checkpoint).map_err(in_checkpoint)?;
    let mut solved = read_checkpoint(&mut checkpoint, last_level.len()).map_err(in_checkpoint)?;
    let mut solver = Solver::new(options.table_mib.saturating_mul(1 << 20));
    let mut progress = Progress::new(solved.len(), last_level.len());
    // In this order neighbours differ in few discs, and share much of their search through the table.
    for &&position in last_level.iter().rev().skip(solved.len()) {
        let verdict = solver.verdict(position);
        checkpoint.write_all(&[LETTERS[verdict as usize].0]).map_err(in_checkpoint)?;
        solved.push(verdict);
        progress.show(solved.len(), solver.nodes());
    }

    solver.use_book(Book::of_last_level(solved.into_iter().rev()));
    let verdicts: Vec<Verdict> = positions.iter().map(|&position| solver.verdict(position)).collect();
    let bytes = Book::encode(&verdicts);
    fs::write(&options.out, &bytes).map_err(|error| format!("{}: {error}", options.out.display()))?;
    eprintln!("\nWrote {} positions in {} bytes to {}", verdicts.len(), bytes.len(), options.out.display());
    Ok(())
}

fn read_checkpoint(file: &mut File, most: usize) -> io::Result<Vec<Verdict>> {
    let mut letters = Vec::new();
    file.read_to_end(&mut letters)?;
    let verdict = |letter: &u8| LETTERS.iter().find(|(known, _)| known == letter).map(|&(_, verdict)| verdict);
    let verdicts: Option<Vec<Verdict>> = letters.iter().map(verdict).collect();
    verdicts
        .filter(|verdicts| verdicts.len() <= most)
        .ok_or_else(|| io::Error::other("not a checkpoint of this tool; remove it to start again"))
}

struct Progress {
    started: Instant,
    shown: Instant,
    resumed_at: usize,
    total: usize,
}

impl Progress {
    const WIDTH: usize = 30;

    fn new(resumed_at: usize, total: usize) -> Progress {
        Progress { started: Instant::now(), shown: Instant::now(), resumed_at, total }
    }

    fn show(&mut self, done: usize, nodes: u64) {
        if done < self.total && self.shown.elapsed() < Duration::from_secs(1) {
            return;
        }
        self.shown = Instant::now();
        let left = self.started.elapsed().as_secs_f64() * (self.total - done) as f64 / (done - self.resumed_at) as f64;
        let (bar, width) = ("#".repeat(Progress::WIDTH * done / self.total), Progress::WIDTH);
        let (total, millions, minutes) = (self.total, nodes / 1_000_000, left / 60.0);
        eprint!("\r[{bar:<width$}] {done}/{total}, {millions} million nodes, about {minutes:.0} min left  ");
    }
}
