//! Whether a clause orders, asks politely or asks. Children leave out question marks, so word order counts too.

use super::cues::*;
use super::sense::{Sense, Verb};
use super::tokens::Token;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Order,
    /// "Could you go north?", "north?": good enough for anything that costs nothing.
    Request,
    /// "Should I duel?": an answer, and then the chance to say yes.
    Deliberation,
    /// "What beats scissors?"
    Inquiry,
}

pub fn mood(tokens: &[Token], has_question_mark: bool) -> Mood {
    // "Var snäll" and "why not" only look like questions.
    let is_idiom = |token: &&Token| token.plain.contains(' ') && (token.is(Sense::Filler) || token.is(Sense::Yes));
    // A name is one word, or "Doctor Who" would be a question.
    let words = (tokens.iter().filter(|token| !is_idiom(token)))
        .flat_map(|token| token.plain.split(|letter| letter == ' ' && !matches!(token.sense, Some(Sense::Noun(_)))));
    let words: Vec<&str> = words.skip_while(|word| PREAMBLES.has(word)).collect();
    // After an order, "when" only sets a condition.
    let begins_with_order = matches!(tokens.first().and_then(|token| token.sense), Some(Sense::Doing(verb)) if !matches!(verb, Verb::Show | Verb::Talk | Verb::How | Verb::Find));
    if words.iter().any(|word| QUESTION_WORDS.has(word) && !(begins_with_order && ASKS_WHEN.has(word))) {
        return Mood::Inquiry;
    }
    let [first, second] = [0, 1].map(|index| words.get(index).copied().unwrap_or_default());
    let (speaker, listener) = (SPEAKERS.has(second), LISTENERS.has(second));
    let is_named_subject =
        |token: &Token| token.plain == second && matches!(token.sense, Some(Sense::Noun(_) | Sense::Move(_)));
    let subject = speaker || listener || OTHER_SUBJECTS.has(second);
    // Swedish asks with the verb in the present tense before its subject. "Spelar i mitten" has no subject.
    let is_present = tokens.iter().any(|token| token.plain == first && matches!(token.sense, Some(Sense::Doing(_))))
        && (first.ends_with("ar") || first.ends_with("er"))
        && !["i", "den", "det", "de", "it"].contains(&second);
    match (first, second) {
        ("ska" | "skall" | "shall", "vi" | "we") => Mood::Request,
        _ if POLITE_AUXILIARIES.has(first) && (speaker || listener) => Mood::Request,
        _ if POLITE_AUXILIARIES.has(first) && (subject || second == "the" || tokens.iter().any(is_named_subject)) => {
            Mood::Inquiry
        }
        ("do" | "have", "it") => Mood::Order,
        _ if QUESTION_OPENERS.has(first) && words.len() > 1 || (AUXILIARIES.has(first) || is_present) && subject => {
            if speaker && !["if", "om"].contains(&first) {
                Mood::Deliberation
            } else {
                Mood::Inquiry
            }
        }
        _ if has_question_mark => Mood::Request,
        _ => Mood::Order,
    }
}
