//! What the log is made of.

use super::game::{Command, Event, Refusal};
use super::parser::{Remark, Snag};

/// One item of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Typed(String),
    Remark(Remark),
    Event(Event),
    Refused(Refusal),
    Snag(Snag),
    /// Commands that would work, after a line that did not.
    Suggested(Vec<Command>),
}
