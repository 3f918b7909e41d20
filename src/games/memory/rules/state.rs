//! The eight states of a game.

/// Where a game stands. [`Game`](super::Game) moves between the states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    WaitToStart,
    InitNewGame,
    PickFirst,
    PickSecond,
    CheckMatch,
    NoMatch,
    Match,
    GameOver,
}

impl State {
    pub fn awaits_pick(self) -> bool {
        matches!(self, State::PickFirst | State::PickSecond)
    }

    /// The milliseconds after which the state ends by itself, unless it waits for a player.
    pub fn pause(self) -> Option<u32> {
        match self {
            State::WaitToStart | State::PickFirst | State::PickSecond => None,
            State::InitNewGame => Some(0),
            State::CheckMatch => Some(300),
            State::NoMatch | State::Match => Some(700),
            State::GameOver => Some(3000),
        }
    }
}
