//! What tasks and chapters ask for.

use serde::{Deserialize, Serialize};

use crate::games::vasenjakt::species::Element;

/// Something that the player does, and that can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Catch,
    CatchOf(Element),
    Spin,
    /// Counted in metres.
    Walk,
    Feed,
    Calm,
    Curve,
    /// A great throw or a bullseye.
    GreatThrow,
    Hatch,
    /// The companion finds something.
    Find,
    Task,
}

/// So many of a deed, and how many of them are done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub deed: Deed,
    pub needed: u32,
    pub done: u32,
}

impl Goal {
    pub(crate) const fn new(deed: Deed, needed: u32) -> Goal {
        Goal { deed, needed, done: 0 }
    }

    pub fn is_met(self) -> bool {
        self.done >= self.needed
    }

    pub(crate) fn after(self, deed: Deed, count: u32) -> Goal {
        let gain = if deed == self.deed { count } else { 0 };
        Goal { done: self.done.saturating_add(gain).min(self.needed), ..self }
    }
}
