//! Sets of lines, one bit each, for judging moves. Of the 69 lines, five upright ones at the top are left out.

use super::cells::bit_number;
use crate::games::connect_four::rules::bits::BOARD;

/// The upright lines.
pub const UPRIGHT: u64 = u64::MAX << 48;

/// The lines through each cell, by the cell's bit number.
pub static THROUGH: [u64; 64] = {
    let mut through = [0; 64];
    let mut line = 0;
    let mut index = 0;
    while line < 64 {
        // Direction by direction and row by row, so that the highest upright lines come last.
        let (step, row, column) = ([7, 6, 8, 1][index / 42], index % 42 / 7, [3, 2, 4, 1, 5, 0, 6][index % 7]);
        let start = 7 * column + row;
        let shape: u128 = 1 | 1 << step | 1 << (2 * step) | 1 << (3 * step);
        if (shape << start) & !(BOARD as u128) == 0 {
            let mut cell = 0;
            while cell < 4 {
                through[start + cell * step] |= 1 << line;
                cell += 1;
            }
            line += 1;
        }
        index += 1;
    }
    through
};

/// For a column whose lowest empty cell has this bit number: the lines through its higher cells on odd rows,
/// and on even rows.
pub static OVERHEAD: [[u64; 2]; 64] = {
    let mut overhead = [[0; 2]; 64];
    let mut cell = 48;
    while cell > 0 {
        if cell % 7 != 0 {
            overhead[cell - 1] = overhead[cell];
            overhead[cell - 1][cell % 7 % 2] |= THROUGH[cell];
        }
        cell -= 1;
    }
    overhead
};

/// The lines in which one side has discs.
#[derive(Clone, Copy, Default)]
pub struct Holdings {
    pub one_or_more: u64,
    pub two_or_more: u64,
}

impl Holdings {
    #[inline]
    pub fn with(self, cell: u64) -> Holdings {
        let lines = THROUGH[bit_number(cell)];
        Holdings { one_or_more: self.one_or_more | lines, two_or_more: self.two_or_more | self.one_or_more & lines }
    }
}
