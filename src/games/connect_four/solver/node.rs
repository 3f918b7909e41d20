//! A position with what the search keeps up to date from move to move.

use super::cells::{each, safe_moves};
use super::lines::Holdings;
use crate::games::connect_four::rules::{Position, bits};

/// The search makes nodes only of positions in which the mover cannot win at once.
#[derive(Clone, Copy)]
pub struct Node {
    pub mover: u64,
    pub filled: u64,
    pub discs: i32,
    /// The move that led here, or none at the root.
    pub last_cell: u64,
    /// The moves that do not lose at once.
    pub moves: u64,
    pub mover_threats: u64,
    pub waiter_threats: u64,
    pub mover_lines: Holdings,
    pub waiter_lines: Holdings,
}

/// A safe move, looked at but not yet made.
#[derive(Clone, Copy, Default)]
pub struct Move {
    pub cell: u64,
    /// The mover's winning cells afterwards.
    pub threats: u64,
    /// The safe answers.
    pub replies: u64,
}

impl Node {
    pub fn new(position: Position) -> Node {
        let (mover, waiter, filled) = (position.mover(), position.waiter(), position.filled());
        let waiter_threats = bits::winning_cells(waiter, filled);
        Node {
            mover,
            filled,
            discs: position.disc_count().into(),
            last_cell: 0,
            moves: safe_moves(filled, waiter_threats),
            mover_threats: bits::winning_cells(mover, filled),
            waiter_threats,
            mover_lines: each(mover).fold(Holdings::default(), Holdings::with),
            waiter_lines: each(waiter).fold(Holdings::default(), Holdings::with),
        }
    }

    /// 0 if the side that began is to move, else 1.
    #[inline]
    pub fn side(&self) -> usize {
        (self.discs & 1) as usize
    }

    #[inline]
    pub fn waiter(&self) -> u64 {
        self.mover ^ self.filled
    }

    #[inline]
    pub fn look_at(&self, cell: u64) -> Move {
        let threats = bits::winning_cells(self.mover | cell, self.filled | cell);
        Move { cell, threats, replies: safe_moves(self.filled | cell, threats) }
    }

    #[inline]
    pub fn after(&self, step: &Move) -> Node {
        Node {
            mover: self.waiter(),
            filled: self.filled | step.cell,
            discs: self.discs + 1,
            last_cell: step.cell,
            moves: step.replies,
            mover_threats: self.waiter_threats & !step.cell,
            waiter_threats: step.threats,
            mover_lines: self.waiter_lines,
            waiter_lines: self.mover_lines.with(step.cell),
        }
    }
}
