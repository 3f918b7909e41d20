//! The pieces that sentences are filled with: names, amounts and commands to tap.

use super::markup::{Tone, Writer, tap};
use super::names::spell;
use crate::common::lang::Phrase;
use crate::games::riket::duel::{Score, Symbol, Throw};
use crate::games::riket::game::{Act, Command, Target};
use crate::games::riket::world::Who;

pub(super) const AND: Phrase = Phrase("och", "and");
const OR: Phrase = Phrase("eller", "or");

impl Writer {
    pub(super) fn get(&self, phrase: Phrase) -> &'static str {
        phrase.get(self.lang)
    }

    pub(super) fn link(&self, label: Phrase, command: Command) -> String {
        tap(self.get(label), &spell(command, self.lang))
    }

    pub(super) fn command(&self, command: Command) -> String {
        ["[", &spell(command, self.lang), "]"].concat()
    }

    pub(super) fn choices(&self, commands: &[Command]) -> String {
        self.list(&commands.iter().map(|command| self.command(*command)).collect::<Vec<_>>(), OR)
    }

    pub(super) fn name(&self, who: Who) -> &'static str {
        self.get(who.name())
    }

    /// A name that can be tapped for a closer look.
    pub(super) fn person(&self, who: Who) -> String {
        self.link(who.name(), Command::Do(Act::Look, Target::Person(who)))
    }

    pub(super) fn symbol(&self, symbol: Symbol) -> &'static str {
        self.get(Throw::Plain(symbol).name())
    }

    pub(super) fn coins(&self, coins: u32) -> String {
        self.count(coins, Phrase("ssp-mynt", "coin"), Phrase("ssp-mynt", "coins"))
    }

    pub(super) fn count(&self, number: u32, one: Phrase, many: Phrase) -> String {
        [&number.to_string(), self.get(if number == 1 { one } else { many })].join(" ")
    }

    pub(super) fn duration(&self, seconds: u32) -> String {
        let minutes = self.count(seconds / 60, Phrase("minut", "minute"), Phrase("minuter", "minutes"));
        let rest = self.count(seconds % 60, Phrase("sekund", "second"), Phrase("sekunder", "seconds"));
        match (seconds / 60, seconds % 60) {
            (0, _) => rest,
            (_, 0) => minutes,
            _ => self.list(&[minutes, rest], AND),
        }
    }

    pub(super) fn speech(&mut self, tone: Tone, who: Who, words: Phrase) {
        self.line(tone, Phrase("{A}: ”{1}”", "{A}: “{1}”"), &[&self.person(who), self.get(words)]);
    }
}

pub(super) fn figures(score: Score) -> String {
    [score.won.to_string(), score.lost.to_string()].join("-")
}
