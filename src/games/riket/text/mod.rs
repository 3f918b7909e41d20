//! The log in words, Swedish or English.

mod markup;
mod names;
mod people;
mod problems;
mod reports;
mod story;

pub use markup::{Line, Span, Tone, capitalised};
pub use names::spell;
pub use reports::{clues, ending};

use super::game::{Act, Command, Target};
use super::notes::Notes;
use super::session::Entry;
use super::world::Who;
use crate::common::lang::{Lang, Phrase};
use markup::{Writer, tap};

/// What stands before a typed line.
pub const PROMPT: &str = ">> ";

const AND: Phrase = Phrase("och", "and");
const OR: Phrase = Phrase("eller", "or");

pub(super) fn tell(entry: &Entry, notes: &Notes, lang: Lang) -> Vec<Line> {
    let mut writer = Writer { lang, lines: Vec::new() };
    match entry {
        Entry::Typed(line) => {
            let spans = vec![Span::Plain(PROMPT.to_owned()), Span::Strong(line.clone())];
            writer.lines.push(Line { tone: Tone::Typed, spans });
        }
        Entry::Event(event) => writer.event(event, notes),
        Entry::Remark(remark) => writer.remark(remark),
        Entry::Refused(refusal) => writer.refusal(*refusal),
        Entry::Snag(snag) => writer.snag(snag),
        Entry::Suggested(commands) => writer.aside(Phrase("Prova {0}.", "Try {0}."), &[&writer.choices(commands)]),
    }
    writer.lines
}

/// The pieces that sentences are filled with.
impl Writer {
    fn get(&self, phrase: Phrase) -> &'static str {
        phrase.get(self.lang)
    }

    fn link(&self, label: Phrase, command: Command) -> String {
        tap(self.get(label), &spell(command, self.lang))
    }

    fn command(&self, command: Command) -> String {
        ["[", &spell(command, self.lang), "]"].concat()
    }

    fn choices(&self, commands: &[Command]) -> String {
        self.list(&commands.iter().map(|command| self.command(*command)).collect::<Vec<_>>(), OR)
    }

    fn name(&self, who: Who) -> &'static str {
        self.get(who.name())
    }

    /// A name that can be tapped for a closer look.
    fn person(&self, who: Who) -> String {
        self.link(who.name(), Command::Do(Act::Look, Target::Person(who)))
    }

    fn coins(&self, coins: u32) -> String {
        self.count(coins, Phrase("ssp-mynt", "coin"), Phrase("ssp-mynt", "coins"))
    }

    fn count(&self, number: u32, one: Phrase, many: Phrase) -> String {
        [&number.to_string(), self.get(if number == 1 { one } else { many })].join(" ")
    }

    fn duration(&self, seconds: u32) -> String {
        let minutes = self.count(seconds / 60, Phrase("minut", "minute"), Phrase("minuter", "minutes"));
        let rest = self.count(seconds % 60, Phrase("sekund", "second"), Phrase("sekunder", "seconds"));
        match (seconds / 60, seconds % 60) {
            (0, _) => rest,
            (_, 0) => minutes,
            _ => self.list(&[minutes, rest], AND),
        }
    }

    fn speech(&mut self, tone: Tone, who: Who, words: Phrase) {
        self.line(tone, Phrase("{A}: ”{1}”", "{A}: “{1}”"), &[&self.person(who), self.get(words)]);
    }
}
