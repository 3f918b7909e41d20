//! "Win in N" puzzles, found and proved by `bin/puzzles.rs`.

use crate::games::connect_four::rules::Column;

/// One puzzle per line, easiest first: the moves, N and the winning column.
const PUZZLES: &str = include_str!("../../../../assets/fyra-i-rad/puzzles.txt");
/// How far along the list each day steps. It shares no factor with the number of puzzles, so all come up before
/// any repeats, and it is about a sixth of them, so that the days run from easy to hard and start over.
const DAILY_STEP: u64 = 65;

/// A position in which the side to move has exactly one winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its place among all the puzzles, from 1.
    pub number: u32,
    /// The move string that leads to it.
    pub moves: &'static str,
    /// The discs that the winner needs against the best defence, the first one included.
    pub win_in: u8,
    pub solution: Column,
}

impl Puzzle {
    /// Every puzzle, from a win in 2 to a win in 7.
    pub fn all() -> Vec<Puzzle> {
        PUZZLES.lines().zip(1..).filter_map(|(line, number)| Puzzle::parse(line, number)).collect()
    }

    pub(crate) fn numbered(number: u32) -> Option<Puzzle> {
        Puzzle::parse(PUZZLES.lines().nth(number.checked_sub(1)? as usize)?, number)
    }

    /// The puzzle for a day, counted from 1 January 1970.
    pub fn daily(day: u32) -> Puzzle {
        let all = Puzzle::all();
        all[(u64::from(day) * DAILY_STEP % all.len() as u64) as usize]
    }

    fn parse(line: &'static str, number: u32) -> Option<Puzzle> {
        let mut fields = line.split(' ');
        let (moves, win_in, solution) = (fields.next()?, fields.next()?, fields.next()?);
        let solution = Column::from_digit(solution.chars().next()?)?;
        Some(Puzzle { number, moves, win_in: win_in.parse().ok()?, solution })
    }
}
