//! What Back does. Each open dialog or screen has an entry in the browser's history, above the page's own.
//!
//! An entry cannot be taken out again without a step back, which could overtake the player's next move.
//! So one that is left over stays, to serve the next dialog or to be stepped over.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Close this many from the top.
    Close(usize),
    /// Nothing is open, so the player means to leave: step back once more.
    GoOn,
    Stay,
}

/// The meaning of a move between two of the page's own entries, with so many dialogs and screens open.
pub fn step(from: usize, to: usize, open: usize) -> Step {
    match from.saturating_sub(to) {
        0 => Step::Stay,
        _ if open == 0 => Step::GoOn,
        steps => Step::Close(steps.min(open)),
    }
}
