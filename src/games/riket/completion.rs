//! Commands to offer a player who is typing or stuck.

use super::game::{Act, Clock, Command, Game, Topic};
use super::words::plain;
use crate::common::lang::{Lang, Phrase};

/// They steer the real clock, which is no part of the rules, so they are no `Command`s.
const CLOCK_WORDS: [Phrase; 2] = [Phrase("pausa", "pause"), Phrase("fortsätt", "continue")];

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
    let mut begun = plain(line);
    if begun.is_empty() {
        return Vec::new();
    } else if line.ends_with(' ') {
        begun.push(' ');
    }
    let endings = [Command::WaitOut, Command::Quit].into_iter().filter(|command| game.check(*command).is_ok());
    let options = game.options().into_iter().chain(endings);
    let clock_words = CLOCK_WORDS.iter().filter(|_| game.clock() == Clock::Real && !game.is_over());
    let lines = options
        .map(|option| game.kingdom().spell(option, lang))
        .chain(clock_words.map(|word| word.get(lang).to_owned()));
    lines.filter(|text| plain(text).starts_with(&begun)).collect()
}
