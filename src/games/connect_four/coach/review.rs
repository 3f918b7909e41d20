//! Where a game was won and lost.

use serde::{Deserialize, Serialize};

use super::{Coach, Verdict, options};
use crate::games::connect_four::rules::{Column, Outcome, Player, Position};
use crate::games::connect_four::solver::Budget;

/// What the review found in one position of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The number of moves played before this position.
    pub ply: usize,
    /// For the side to move.
    pub verdict: Verdict,
    /// If the move played here changed the result, every move that would have kept it. Otherwise empty.
    pub better: Vec<Column>,
}

impl Coach {
    /// Reports on every position of a game, from the last to the empty board, so that each search starts with
    /// its continuation in the table. The game ends before any move that is illegal.
    pub fn review(&mut self, moves: &[Column], report: &mut dyn FnMut(Finding)) {
        let mut positions = vec![Position::EMPTY];
        for &column in moves {
            let Ok(next) = positions[positions.len() - 1].play(column) else { break };
            positions.push(next);
        }
        let mut played = None;
        for (ply, &position) in positions.iter().enumerate().rev() {
            let verdict = if played == Some(Verdict::Win) { Verdict::Win } else { self.solver.verdict(position) };
            let mut better = Vec::new();
            if played.is_some_and(|played| played < verdict) {
                for (column, next) in options(position) {
                    if self.solver.reaches(next, 1 - verdict.sign(), Budget::UNLIMITED) == Some(false) {
                        better.push(column);
                    }
                }
                better.sort();
            }
            report(Finding { ply, verdict, better });
            played = Some(-verdict);
        }
    }
}

/// A move that changed who stood to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The number of moves before it, which is its index among the game's moves.
    pub ply: usize,
    pub player: Player,
    pub played: Column,
    pub before: Outcome,
    pub after: Outcome,
    /// Every move that keeps the result, from left to right.
    pub better: Vec<Column>,
}

impl Mistake {
    pub fn is_mended_by(&self, column: Column) -> bool {
        self.better.contains(&column)
    }
}

/// The findings about one game, collected as they arrive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    first: Player,
    moves: Vec<Column>,
    findings: Vec<Option<Finding>>,
}

impl Review {
    /// A review, with no findings yet, of the game that `first` began.
    pub fn new(first: Player, moves: &[Column]) -> Review {
        Review { first, moves: moves.to_vec(), findings: vec![None; moves.len() + 1] }
    }

    pub fn add(&mut self, finding: Finding) {
        if let Some(place) = self.findings.get_mut(finding.ply) {
            *place = Some(finding);
        }
    }

    pub fn is_complete(&self) -> bool {
        self.findings.iter().all(Option::is_some)
    }

    /// Who stood to win after 0, 1, 2 … moves, where that is known yet.
    pub fn graph(&self) -> Vec<Option<Outcome>> {
        (0..self.findings.len()).map(|ply| self.standing(ply)).collect()
    }

    /// The mistakes found so far, in the order of play.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mistake = |(ply, &played): (usize, &Column)| {
            let (before, after) = (self.standing(ply)?, self.standing(ply + 1)?);
            let better = self.findings[ply].as_ref()?.better.clone();
            (before != after).then_some(Mistake { ply, player: self.mover(ply), played, before, after, better })
        };
        self.moves.iter().enumerate().filter_map(mistake).collect()
    }

    fn mover(&self, ply: usize) -> Player {
        if ply.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    fn standing(&self, ply: usize) -> Option<Outcome> {
        Some(match self.findings[ply].as_ref()?.verdict {
            Verdict::Win => Outcome::Win(self.mover(ply)),
            Verdict::Draw => Outcome::Draw,
            Verdict::Loss => Outcome::Win(self.mover(ply).other()),
        })
    }
}
