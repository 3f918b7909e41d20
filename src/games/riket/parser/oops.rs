//! `oops WORD` puts another word in the place of the one that was not understood.

use super::clause::Clause;
use super::words;

/// What was left of a line when it stopped at an unknown word.
#[derive(Clone, Debug)]
pub struct Typo {
    word: String,
    rest: Vec<String>,
}

impl Typo {
    pub fn new(word: &str, rest: &[Clause]) -> Typo {
        let typed = |clause: &Clause| {
            let end = if clause.has_question_mark { "?" } else { "," };
            clause.words.iter().map(|word| word.typed.clone()).chain([end.to_owned()]).collect::<Vec<_>>()
        };
        Typo { word: word.to_owned(), rest: rest.iter().flat_map(typed).collect() }
    }

    /// What follows the "oops", if a line begins with one.
    pub fn correction_in(line: &str) -> Option<String> {
        let mut all = words::split(line);
        all.retain(|word| word.plain != words::BREAK);
        let begins = |cue: &&str| all.get(..cue.split(' ').count()).is_some_and(|first| words::join(first) == *cue);
        let cue = ["oops i meant", "oj jag menade", "oops", "whoops", "hoppsan", "oj", "i meant", "jag menade"]
            .into_iter()
            .find(begins)?;
        Some(all[cue.split(' ').count()..].iter().map(|word| word.typed.as_str()).collect::<Vec<_>>().join(" "))
    }

    pub fn mended(mut self, correction: &str) -> String {
        self.rest.iter_mut().find(|word| **word == self.word).into_iter().for_each(|word| correction.clone_into(word));
        self.rest.join(" ")
    }
}
