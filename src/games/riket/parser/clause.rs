//! Cuts a line into clauses.

use super::reading::Snag;
use super::sense::Sense;
use super::words::{self, Word};
use super::{lexicon, vocabulary};
use crate::games::riket::world::Site;

/// The most characters in a line.
pub const LONGEST_LINE: usize = 500;

/// One link of a chain such as "take the wallet and go north".
pub struct Clause {
    pub(super) words: Vec<Word>,
    pub(super) first: bool,
    /// Whether nothing but politeness follows.
    pub(super) last: bool,
    /// Whether moves follow, so that a "yes" here takes up an offer rather than clears the throat.
    pub(super) accepts: bool,
}

impl Clause {
    pub(super) fn alone(&self) -> bool {
        self.first && self.last
    }
}

pub fn clauses(line: &str) -> Result<Vec<Clause>, Snag> {
    if line.chars().nth(LONGEST_LINE).is_some() {
        return Err(Snag::TooLong);
    }
    let words = words::split(if line.trim() == "?" { "help" } else { line });
    let sense = |word: Option<&Word>| lexicon::look_up(&word?.plain, Site::Home);
    let is_move = |word| matches!(sense(word), Some(Sense::Move(_)));
    let mut groups: Vec<Vec<Word>> = vec![Vec::new()];
    for (index, word) in words.iter().enumerate() {
        let (before, after) = (words.get(index.wrapping_sub(1)), words.get(index + 1));
        let parts = word.plain == words::BREAK || vocabulary::THEN.split(' ').any(|then| then == word.plain);
        if !parts || after.is_some_and(|after| after.plain == "crosses") {
            groups.last_mut().expect("there is always a group").push(word.clone());
        } else if !(is_move(before) && is_move(after)) {
            // "Rock, paper and scissors" stays whole, since it may be the name of the game.
            groups.push(Vec::new());
        }
    }
    let is_polite = |group: &[Word]| group.iter().all(|word| sense(Some(word)) == Some(Sense::Filler));
    // A lone `i` is the inventory, not a pronoun.
    groups.retain(|group| !is_polite(group) || words::join(group) == "i" || group.len() > 1);
    let clause = |(index, words): (usize, &Vec<Word>)| Clause {
        words: words.clone(),
        first: index == 0,
        last: groups[index + 1..].iter().all(|group| is_polite(group)),
        accepts: groups.get(index + 1).is_some_and(|next| is_move(next.first())),
    };
    Ok(groups.iter().enumerate().map(clause).collect())
}
