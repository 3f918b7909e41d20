//! Why a move is a mistake. A reason is read off a line that the solver has proved, and only where the threats that
//! win it stand on the board soon, or by force.

use serde::{Deserialize, Serialize};

use crate::games::connect_four::rules::{Column, Position, bits};

/// The winner may make this many moves that force nothing before the threats that win are set up.
const QUIET_MOVES: usize = 1;

/// How a game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// With the next disc.
    Four,
    /// Two winning cells that can both be played.
    DoubleThreat,
    /// Two winning cells, one on top of the other.
    StackedThreats,
    /// A winning cell on an odd or even row, which the loser must play under when the other moves have run out.
    WaitingThreat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The player could have won this way. It is shown on the better line.
    Missed(Idea),
    /// The opponent now wins this way. [`Idea::Four`] is a missed block.
    Allowed(Idea),
    /// The disc lies under a winning cell of the opponent's.
    PlayedUnder,
    /// The disc lies under a winning cell of the player's own, and the best reply takes that cell.
    GaveUpThreat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub cause: Cause,
    /// After this many moves of its line, the threats stand on the board.
    pub steps: usize,
    /// The winning cells that it is about.
    pub cells: u64,
}

impl Reason {
    /// `won_line` is the player's own win, if there was one. The simplest reason that holds is taken.
    pub(super) fn find(position: Position, won_line: Option<&Vec<Column>>, refutation: &[Column]) -> Option<Reason> {
        let cell = position.landing(refutation[0]);
        let next = position.with_disc(cell);
        let missed = won_line.and_then(|line| way_to_win(position, line));
        let missed = missed.map(|(idea, steps, cells)| Reason { cause: Cause::Missed(idea), steps, cells });
        let allowed = way_to_win(next, &refutation[1..]).map(|(idea, steps, cells)| {
            let cause =
                if idea == Idea::Four && cells == cell << 1 { Cause::PlayedUnder } else { Cause::Allowed(idea) };
            Reason { cause, steps: steps + 1, cells }
        });
        let spoilt = bits::winning_cells(position.mover(), position.filled()) & cell << 1;
        let is_taken = refutation.get(1).is_some_and(|&reply| next.landing(reply) & spoilt != 0);
        let gave_up = is_taken.then_some(Reason { cause: Cause::GaveUpThreat, steps: 1, cells: spoilt });
        [missed, allowed, gave_up].into_iter().flatten().min_by_key(|reason| reason.depth())
    }

    /// How hard it is to see.
    fn depth(self) -> usize {
        match self.cause {
            Cause::Missed(Idea::WaitingThreat) | Cause::Allowed(Idea::WaitingThreat) => {
                usize::from(bits::CELLS) + self.steps
            }
            _ => self.steps,
        }
    }

    /// The row of its lowest cell, counted from 1.
    pub(crate) fn row(self) -> u32 {
        self.cells.trailing_zeros() % 7 + 1
    }
}

/// The idea by which the side to move wins this line, the step at which it stands on the board, and its cells.
fn way_to_win(start: Position, line: &[Column]) -> Option<(Idea, usize, u64)> {
    let mut course = vec![start];
    for &column in line {
        course.push(course.last()?.play(column).ok()?);
    }
    let length = line.len();
    if length.is_multiple_of(2) || !course[length].is_won() {
        return None;
    }
    let threats = |step: usize| {
        let position = course[step];
        let winner = if step.is_multiple_of(2) { position.mover() } else { position.waiter() };
        bits::winning_cells(winner, position.filled())
    };
    let open_threats = |step: usize| threats(step) & bits::playable(course[step].filled());
    let last_cell = course[length].filled() ^ course[length - 1].filled();
    // The loser's last turn shows why nothing helps.
    let Some(end) = length.checked_sub(2) else { return Some((Idea::Four, 0, last_cell)) };
    let first_with = |cells: u64| (0..=end).find(|&step| threats(step) & cells == cells);
    let (idea, steps, cells) = match open_threats(end) {
        0 => (Idea::WaitingThreat, first_with(last_cell)?, last_cell),
        one if one.is_power_of_two() => (Idea::StackedThreats, first_with(one | last_cell)?, one | last_cell),
        several => (Idea::DoubleThreat, end, several),
    };
    let quiet = (1..steps).step_by(2).filter(|&step| open_threats(step) == 0).count();
    (quiet <= QUIET_MOVES).then_some((idea, steps, cells))
}
