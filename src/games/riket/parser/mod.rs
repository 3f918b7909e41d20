//! From a typed line to commands, in either language.
//!
//! A line is cut into clauses. Each word of a clause is looked up in the `vocabulary`, `spelling` deals with
//! the words that are not there, and the `grammar` makes commands of the meanings.

mod grammar;
mod lexicon;
mod memory;
mod spelling;
mod vocabulary;
mod words;

pub use lexicon::Aside;
pub(super) use memory::Memory;
pub(super) use spelling::read;

use super::game::{Act, Command, Game, Refusal, Target, Topic};
use super::text;
use super::world::Site;
use crate::common::lang::Lang;
use lexicon::Sense;
use words::Word;

/// The most characters in a line.
pub const LONGEST_LINE: usize = 500;

/// Why a clause gave no command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Snag {
    TooLong,
    Unknown(String),
    /// Every word was known, but none asked for anything.
    Nothing,
    Question(Question, Vec<Command>),
    /// There is nobody or nothing here to do that to.
    NoTarget(Act),
    /// It would be refused whatever the target.
    Refused(Refusal),
    NoSuchSquare,
    NoOffer,
    Declined,
    NothingToRepeat,
    Aside(Aside),
}

impl Snag {
    pub(super) fn wants_suggestions(&self) -> bool {
        !matches!(self, Snag::Question(..) | Snag::Refused(_) | Snag::Declined | Snag::NoSuchSquare)
    }
}

/// What the game needs to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whom, what or where?
    Target(Act),
    /// What about them?
    Act(Target),
    /// Which of these did a typo mean?
    Meaning,
}

/// A liberty that the parser took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Corrected { typed: String, meant: String },
    Skipped(String),
}

/// One link of a chain such as "take the wallet and go north".
pub(super) struct Clause {
    words: Vec<Word>,
    first: bool,
    /// Whether nothing but politeness follows.
    last: bool,
    /// Whether moves follow, so that a "yes" here takes up an offer rather than clears the throat.
    accepts: bool,
}

impl Clause {
    fn alone(&self) -> bool {
        self.first && self.last
    }
}

/// What a clause is read against.
pub(super) struct Context<'a> {
    pub game: &'a Game,
    pub memory: &'a Memory,
    pub lang: Lang,
    /// What a word stands for if the game has printed it.
    pub mentioned: &'a dyn Fn(&str) -> Option<Target>,
}

/// What a clause was taken to mean.
#[derive(Clone)]
pub(super) struct Reading {
    pub meaning: Result<Vec<Command>, Snag>,
    pub remarks: Vec<Remark>,
}

pub(super) fn clauses(line: &str) -> Result<Vec<Clause>, Snag> {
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

/// Whether a line asks for a game to begin, as `(play-game)` does.
pub fn is_start(line: &str) -> bool {
    let text = words::plain(line).replace(words::BREAK, "");
    let text = text.trim();
    ["start", "starta", "borja", "spela", "play", "spela igen", "play again"].contains(&text)
        || lexicon::look_up(text, Site::Home) == Some(Sense::Chat(Aside::Start))
}

/// Whether a text uses a word, in any form.
pub(super) fn mentions(text: &str, word: &str) -> bool {
    words::split(text).iter().any(|used| words::same_noun(&used.plain, word))
}

/// A few commands that work right now.
pub(super) fn suggestions(game: &Game) -> Vec<Command> {
    let mut options = game.options();
    if game.contest().is_some() {
        options.retain(|option| matches!(option, Command::Throw(_) | Command::Mark(_) | Command::GiveUp));
        return options;
    }
    let deed = options.iter().find(|option| matches!(option, Command::Do(Act::Take | Act::Talk | Act::Buy, _)));
    let step = options.iter().find(|option| matches!(option, Command::Go(_)));
    deed.into_iter().chain(step).copied().chain([Command::Show(Topic::Help)]).collect()
}

/// The commands that work now and begin as the line does.
pub(super) fn complete(line: &str, game: &Game, lang: Lang) -> Vec<String> {
    let mut begun = words::plain(line);
    if begun.is_empty() {
        return Vec::new();
    } else if line.ends_with(' ') {
        begun.push(' ');
    }
    let options = game.options().into_iter().chain([Command::Quit]);
    options.map(|option| text::spell(option, lang)).filter(|text| words::plain(text).starts_with(&begun)).collect()
}
