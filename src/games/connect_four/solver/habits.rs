//! What has worked lately. Neighbouring positions are often refuted by the same move, and trying it first also
//! leads them into the same table entries.

use super::cells::bit_number;
use super::node::{Move, Node};

/// The running success rate of a cell lies between minus and plus this.
const CERTAIN: i32 = 45 << 6;
/// Added to the promise of the move that last refuted the same move of the opponent's.
const SAME_ANSWER: i32 = 35;

/// Each table is indexed by the side to move and a cell's bit number.
pub struct Habits {
    success: [[i32; 64]; 2],
    answers: [[u64; 64]; 2],
}

impl Habits {
    pub const NONE: Habits = Habits { success: [[0; 64]; 2], answers: [[0; 64]; 2] };

    /// What to add to a move's promise.
    #[inline]
    pub fn bonus(&self, node: &Node, step: &Move) -> i32 {
        let same_answer = self.answers[node.side()][bit_number(node.last_cell)] == step.cell;
        (self.success[node.side()][bit_number(step.cell)] >> 6) + SAME_ANSWER * i32::from(same_answer)
    }

    #[inline]
    pub fn learn(&mut self, node: &Node, step: &Move, worked: bool) {
        let success = &mut self.success[node.side()][bit_number(step.cell)];
        *success += (if worked { CERTAIN } else { -CERTAIN } - *success) >> 4;
        if worked {
            self.answers[node.side()][bit_number(node.last_cell)] = step.cell;
        }
    }
}
