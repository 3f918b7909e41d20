//! How well a ball hit.

/// How near the centre of the ring a ball hit. Every hit catches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Plain,
    Great,
    Bullseye,
}

impl Grade {
    /// `off` is 0 at the centre and 1 at the ring. The style sheet draws the same circles.
    pub(super) fn of(off: f64) -> Grade {
        match off {
            ..=0.25 => Grade::Bullseye,
            ..=0.55 => Grade::Great,
            _ => Grade::Plain,
        }
    }

    /// What it adds to the strength of the creature that is caught.
    pub fn strength(self) -> u16 {
        match self {
            Grade::Plain => 0,
            Grade::Great => 3,
            Grade::Bullseye => 8,
        }
    }
}
