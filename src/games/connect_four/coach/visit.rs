//! Where a player is looking in a reviewed game: at one of its positions, or some moves down another line from there.

use crate::games::connect_four::rules::{Column, Game};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Branch {
    #[default]
    Explored,
    Refutation,
    Better,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// The number of the game's own moves on the board.
    pub ply: usize,
    pub branch: Branch,
    /// Empty while on the game's own course.
    pub line: Vec<Column>,
    /// How many moves of the line are on the board.
    pub step: usize,
    /// The tries here that were mistakes too.
    pub misses: Vec<Column>,
}

impl Visit {
    pub fn at(ply: usize) -> Visit {
        Visit { ply, ..Visit::default() }
    }

    pub fn shown(&self, played: &Game) -> Game {
        played.after(self.ply).followed_by(&self.line[..self.step])
    }

    pub fn follow(&mut self, branch: Branch, line: &[Column]) {
        *self = Visit { branch, line: line.to_vec(), step: 1, ..Visit::at(self.ply) };
    }

    pub fn explore(&mut self, column: Column) {
        self.line.truncate(self.step);
        self.line.push(column);
        (self.branch, self.step) = (Branch::Explored, self.line.len());
    }

    pub fn back(&mut self) {
        match self.step {
            0 => *self = Visit::at(self.ply.saturating_sub(1)),
            1 => *self = Visit::at(self.ply),
            _ => self.step -= 1,
        }
    }

    /// `length` is that of the game.
    pub fn forward(&mut self, length: usize) {
        match self.step {
            _ if self.is_at_end(length) => {}
            0 => *self = Visit::at(self.ply + 1),
            _ => self.step += 1,
        }
    }

    pub fn is_at_end(&self, length: usize) -> bool {
        if self.step == 0 { self.ply == length } else { self.step == self.line.len() }
    }
}
