//! Text as a deck keeps it.

use crate::common::typed::shortened;
pub(crate) use crate::common::typed::tidy;

pub const MOST_CHARACTERS: usize = 60;

/// Tidied, and cut to the limit.
pub fn short(text: &str) -> String {
    shortened(text, MOST_CHARACTERS)
}
