//! Bitboard steps that only the solver needs. Rows are odd or even as counted from 1.

use crate::games::connect_four::rules::bits::{self, BOARD, BOTTOM};

pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
/// The unused bit over each column.
const GUARDS: u64 = BOTTOM << 6;

/// A cell's place in tables of 64.
#[inline]
pub fn bit_number(cell: u64) -> usize {
    cell.trailing_zeros() as usize % 64
}

/// The first cell of a set, or none.
#[inline]
pub fn lowest(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

/// The cells of a set, one at a time.
#[inline]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = lowest(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// The cells, and all above them.
#[inline]
pub fn at_and_above(cells: u64) -> u64 {
    (cells | (GUARDS - cells)) & BOARD
}

/// The cells that are under one of `cells`.
#[inline]
pub fn below(cells: u64) -> u64 {
    let mut under = (cells >> 1) & BOARD;
    under |= (under >> 1) & BOARD;
    under |= (under >> 2) & (BOTTOM * 0b1111);
    under | (under >> 4) & (BOTTOM * 0b11)
}

/// Every column that holds one of `cells`.
#[inline]
pub fn whole_columns(cells: u64) -> u64 {
    let guards = (cells + BOARD) & GUARDS;
    guards - (guards >> 6)
}

pub fn mirrored(cells: u64) -> u64 {
    (0..7).fold(0, |mirror, column| mirror | (cells >> (7 * column) & 0x7f) << (7 * (6 - column)))
}

/// The moves after which the opponent, who has `threats`, cannot win at once.
#[inline]
pub fn safe_moves(filled: u64, threats: u64) -> u64 {
    let playable = bits::playable(filled);
    let forced = playable & threats;
    let moves = if forced == 0 { playable } else { forced };
    let moves = if forced & forced.wrapping_sub(1) == 0 { moves } else { 0 };
    moves & !(threats >> 1)
}
