//! What the worker does with a job.

use super::{Job, Reply, levels};
use crate::common::seed::Seed;
use crate::games::connect_four::coach::Coach;
use crate::games::connect_four::rules::{Column, Level, Position};

#[derive(Default)]
pub struct Engine {
    /// Made on first use, so that the beatable levels never take its memory.
    coach: Option<Coach>,
}

impl Engine {
    pub fn run(&mut self, job: Job, bytes: &[u8], reply: &mut dyn FnMut(Reply)) {
        let last = match job {
            Job::TakeBook => return self.coach().load_book(bytes).unwrap_or_else(|_| reply(Reply::NoBook)),
            Job::Move { level, moves, seed } => self.choose(level, position(&moves), &seed).map(Reply::Move),
            Job::Defend { moves, moves_left } => {
                self.coach().best_defence(position(&moves), moves_left).map(Reply::Defence)
            }
            Job::Score { moves } => Some(Reply::Score(self.coach().score(position(&moves)))),
            Job::Hints { moves } => {
                self.coach().hints(position(&moves), &mut |hint| reply(Reply::Hint(hint)));
                None
            }
            Job::Review { moves } => {
                self.coach().review(&moves, &mut |finding| reply(Reply::Finding(finding)));
                None
            }
        };
        reply(last.unwrap_or(Reply::Done));
    }

    fn coach(&mut self) -> &mut Coach {
        self.coach.get_or_insert_default()
    }

    fn choose(&mut self, level: Level, position: Position, seed: &Seed) -> Option<Column> {
        // Dice of its own for each move, so that neither undo nor a reload changes what a seed means.
        let dice = &mut seed.dice(&format!("move {}", position.disc_count()));
        match level {
            _ if position.is_over() => None,
            Level::Easy => Some(levels::easy(position, dice)),
            Level::Medium => Some(levels::medium(position, dice)),
            Level::Hard => Some(levels::hard(position, dice)),
            Level::Perfect => self.coach().perfect_move(position, dice),
        }
    }
}

fn position(moves: &[Column]) -> Position {
    moves
        .iter()
        .try_fold(Position::EMPTY, |position, &column| position.play(column))
        .expect("the page sends legal moves")
}
