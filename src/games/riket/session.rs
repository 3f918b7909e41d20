//! One game as a player meets it: typed lines go in, and a log that can be told in either language comes out.

use super::completion;
pub use super::entry::Entry;
use super::game::{Act, Clock, Command, Event, Game, Refusal, Target};
use super::notes::Notes;
use super::parser::{self, Context, Memory, Snag};
use super::text::{self, Line};
use crate::common::lang::Lang;
use crate::common::seed::Seed;

/// A command that was carried out, as a save replays it.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub at_ms: u32,
    /// The line that held it, or nothing for the later commands of a line.
    pub typed: String,
    pub command: Command,
}

/// A game with its log, its notes and what the parser remembers.
#[derive(Clone, Debug)]
pub struct Session {
    seed: Seed,
    game: Game,
    notes: Notes,
    memory: Memory,
    log: Vec<Entry>,
    pub(super) steps: Vec<Step>,
}

impl Session {
    pub fn new(seed: Seed, clock: Clock) -> Session {
        let game = Game::new(&seed, clock);
        let log = vec![Entry::Event(Event::Began), Entry::Event(Event::Scene(game.scene()))];
        Session { seed, game, notes: Notes::default(), memory: Memory::default(), log, steps: Vec::new() }
    }

    /// Continues the notes of earlier games.
    pub fn with_notes(self, notes: Notes) -> Session {
        Session { notes, ..self }
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Everything so far. It only ever grows.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// An entry of the log in words.
    pub fn tell(&self, entry: &Entry, lang: Lang) -> Vec<Line> {
        text::tell(entry, &self.notes, lang)
    }

    /// Lets real time pass.
    pub fn pass(&mut self, milliseconds: u32) {
        let events = self.game.pass(milliseconds);
        self.record(events);
    }

    /// Does what a line says, up to the first thing that fails, and gives the commands that it was taken to mean.
    /// Both languages are understood; `lang` only settles doubts.
    pub fn enter(&mut self, line: &str, lang: Lang) -> Vec<Command> {
        let mut meant = Vec::new();
        if line.trim().is_empty() {
            return meant;
        }
        let mut typed: String = line.trim().chars().take(parser::LONGEST_LINE).collect();
        self.log.push(Entry::Typed(typed.clone()));
        if let Err(failure) = self.obey(line, lang, &mut typed, &mut meant) {
            let suggest = match &failure {
                Entry::Snag(snag) => snag.wants_suggestions(),
                Entry::Refused(refusal) => {
                    self.memory.observe_refusal(*refusal);
                    matches!(refusal, Refusal::NoExit(_) | Refusal::NoContest | Refusal::Pointless(_))
                }
                _ => false,
            };
            self.log.push(failure);
            if suggest {
                self.log.push(Entry::Suggested(completion::suggestions(&self.game)));
            }
        }
        meant
    }

    /// Whole commands that begin as the line does.
    pub fn complete(&self, line: &str, lang: Lang) -> Vec<String> {
        completion::complete(line, &self.game, lang)
    }

    fn obey(&mut self, line: &str, lang: Lang, typed: &mut String, meant: &mut Vec<Command>) -> Result<(), Entry> {
        // Each clause is read only when its turn comes, since the one before may have led somewhere new.
        for clause in parser::clauses(line).map_err(Entry::Snag)? {
            let mentioned = |word: &str| self.mentioned(word);
            let context = Context { game: &self.game, memory: &self.memory, lang, mentioned: &mentioned };
            let reading = parser::read(&clause, &context);
            self.memory.observe_reading(&reading);
            self.log.extend(reading.remarks.into_iter().map(Entry::Remark));
            for command in reading.meaning.map_err(Entry::Snag)? {
                meant.push(command);
                self.perform(std::mem::take(typed), command).map_err(Entry::Refused)?;
                if self.game.is_over() {
                    return Ok(());
                }
            }
        }
        if meant.is_empty() { Err(Entry::Snag(Snag::Nothing)) } else { Ok(()) }
    }

    /// Carries out a saved step again.
    pub(super) fn replay(&mut self, typed: String, command: Command) -> Result<(), Refusal> {
        if !typed.is_empty() {
            self.log.push(Entry::Typed(typed.clone()));
        }
        self.perform(typed, command)
    }

    fn perform(&mut self, typed: String, command: Command) -> Result<(), Refusal> {
        let (at_ms, from) = (self.game.elapsed_ms(), self.game.here());
        let events = self.game.play(command)?;
        self.steps.push(Step { at_ms, typed, command });
        self.memory.observe_command(command, from, &self.game);
        self.record(events);
        Ok(())
    }

    fn record(&mut self, events: Vec<Event>) {
        for event in events {
            self.notes.observe(&event);
            self.memory.observe_event(&event);
            self.log.push(Entry::Event(event));
        }
    }

    /// What a word outside the vocabulary stands for, if the game itself has used it.
    /// A word from the description of someone or something here stands for them.
    fn mentioned(&self, word: &str) -> Option<Target> {
        let uses = |entry: &Entry| {
            let mut lines = Lang::ALL.into_iter().flat_map(|lang| self.tell(entry, lang));
            lines.any(|line| parser::mentions(&line.to_string(), word))
        };
        // A complaint quotes the player's own words, which the game has not thereby used.
        let is_own =
            |entry: &&Entry| !matches!(entry, Entry::Typed(_) | Entry::Remark(_) | Entry::Snag(Snag::Unknown(_)));
        let mut near = self.game.targets(Act::Look).into_iter();
        near.find(|target| uses(&Entry::Event(Event::Seen(*target))))
            .or_else(|| self.log.iter().rev().filter(is_own).any(uses).then_some(Target::Trifle))
    }
}
