//! Groups the words of a clause into the words and phrases of the vocabulary.

use super::context::Context;
use super::cues::NEGATIONS;
use super::lexicon::{self, Guess, LONGEST_PHRASE};
use super::reading::Remark;
use super::sense::{Sense, Verb};
use super::words::{self, Word};
use crate::common::lang::Lang;
use crate::games::riket::duel::{Symbol, Throw};
use crate::games::riket::game::{Play, Topic};

/// A word or a phrase of a clause.
#[derive(Clone)]
pub struct Token {
    pub typed: String,
    pub plain: String,
    pub sense: Option<Sense>,
    /// The spelling that it was taken for, if it is a typo.
    pub correction: Option<String>,
}

impl Token {
    pub fn corrected(&self, guess: &Guess) -> Token {
        Token { sense: Some(guess.sense), correction: Some(guess.spelling.clone()), ..self.clone() }
    }

    /// In plain letters, and without its typo.
    pub fn meant(&self) -> String {
        self.correction.as_deref().map_or_else(|| self.plain.clone(), words::plain)
    }

    pub fn is(&self, sense: Sense) -> bool {
        self.sense == Some(sense)
    }

    pub fn remark(&self) -> Option<Remark> {
        match (&self.correction, self.sense) {
            (Some(meant), _) => Some(Remark::Corrected { typed: self.typed.clone(), meant: meant.clone() }),
            (None, None) => Some(Remark::Skipped(self.typed.clone())),
            (None, Some(_)) => None,
        }
    }
}

pub fn senses(tokens: &[Token]) -> Vec<Sense> {
    tokens.iter().filter_map(|token| token.sense).collect()
}

pub fn tokenise(words: &[Word], context: &Context) -> Vec<Token> {
    let parted = part_first_word(words, context);
    let (words, scope) = (parted.as_deref().unwrap_or(words), context.scope());
    let singles: Vec<Option<Sense>> = (0..words.len())
        .map(|index| shorthand(words, index, context).or_else(|| lexicon::look_up(&words[index].plain, scope)))
        .collect();
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(word) = words.get(start) {
        let phrase = |length: usize| {
            let text = words::join(words.get(start..start + length)?);
            let sense = lexicon::look_up(&text, scope);
            let token = Token { typed: text.clone(), plain: text, sense, correction: None };
            if sense.is_some() {
                return Some((length, token));
            }
            // A typo inside a phrase, such as `tre i rda`, or a space inside a word.
            let has_unknown = singles[start..start + length].contains(&None) && token.plain.len() > 4;
            let guesses = if has_unknown { lexicon::guesses(&token.plain, scope, context.lang) } else { Vec::new() };
            let guess = guesses.iter().find(|guess| words::plain(&guess.spelling).split(' ').count() == length)?;
            Some((length, token.corrected(guess)))
        };
        let (length, token) = (2..=LONGEST_PHRASE).rev().find_map(phrase).unwrap_or_else(|| {
            (1, Token { typed: word.typed.clone(), plain: word.plain.clone(), sense: singles[start], correction: None })
        });
        tokens.push(restore_negation(token, context));
        start += length;
    }
    tokens
}

/// Corrects `itne` and `exept` early, since they decide how the rest is read.
fn restore_negation(token: Token, context: &Context) -> Token {
    if token.sense.is_some() || token.plain.len() < 4 {
        return token;
    }
    let mut negations = NEGATIONS.spellings().map(|spelling| (spelling, words::plain(spelling)));
    match negations
        .find(|(_, plain)| words::one_typo_apart(&token.plain, plain) && words::is_sure_typo(&token.plain, plain))
    {
        Some((spelling, plain)) => {
            Token { sense: lexicon::look_up(&plain, context.scope()), correction: Some(spelling.to_owned()), ..token }
        }
        None => token,
    }
}

/// The words with a forgotten space put back after the verb, as in `gonorth`.
fn part_first_word(words: &[Word], context: &Context) -> Option<Vec<Word>> {
    let (first, scope) = (&words.first()?.plain, context.scope());
    if lexicon::look_up(first, scope).is_some() || !lexicon::guesses(first, scope, context.lang).is_empty() {
        return None;
    }
    let mut halves = (2..first.len() - 1).filter_map(|at| first.split_at_checked(at));
    let (verb, rest) = halves.find(|(verb, rest)| {
        matches!(lexicon::look_up(verb, scope), Some(Sense::Doing(_))) && lexicon::look_up(rest, scope).is_some()
    })?;
    Some([&words::split(verb), &words::split(rest), &words[1..]].concat())
}

/// "Square one" and "ett fem nio", but not "the middle one" or "sätt ett kryss".
fn is_a_figure(words: &[Word], index: usize) -> bool {
    let sense = |word: &Word| lexicon::look_up_anywhere(&word.plain);
    let is_number = |word: &Word| matches!(sense(word), Some(Sense::Number(_)));
    let (before, after) = (&words[..index], &words[index + 1..]);
    let is_pronoun = |word: &Word| {
        matches!(sense(word), Some(Sense::Edge(_) | Sense::It | Sense::Doing(Verb::Show)))
            || ["first", "second", "third"].contains(&word.plain.as_str())
    };
    !before.iter().any(is_pronoun)
        && after
            .first()
            .is_none_or(|next| is_number(next) || ["tack", "please", "eller", "or"].contains(&next.plain.as_str()))
}

/// Short words whose meaning depends on where they stand.
fn shorthand(words: &[Word], index: usize, context: &Context) -> Option<Sense> {
    let play = context.game.contest().map(|contest| &contest.play);
    let (alone, in_duel) = (words.len() == 1, matches!(play, Some(Play::Duel(_))));
    Some(match words[index].plain.as_str() {
        "r" if in_duel => Sense::Move(Throw::Plain(Symbol::Rock)),
        "p" if in_duel => Sense::Move(Throw::Plain(Symbol::Paper)),
        // In Swedish it could be either sten or sax.
        "s" if in_duel && context.lang == Lang::En => Sense::Move(Throw::Plain(Symbol::Scissors)),
        "ett" | "etta" | "ettan" | "one" if matches!(play, Some(Play::TicTacToe(_))) && is_a_figure(words, index) => {
            Sense::Number(1)
        }
        "x" if index > 0 || matches!(play, Some(Play::TicTacToe(_))) => Sense::Filler,
        "x" | "l" | "t" if index == 0 => Sense::Doing(Verb::Look),
        "i" if alone => Sense::Subject(Topic::Inventory),
        "h" if alone => Sense::Subject(Topic::Help),
        "m" | "k" if alone => Sense::Subject(Topic::Map),
        "q" if alone => Sense::Doing(Verb::Quit),
        "z" if alone => Sense::Doing(Verb::Wait),
        "g" if alone => Sense::Again,
        "y" | "j" if alone => Sense::Yes,
        _ => return None,
    })
}
