//! From the meanings in a clause to commands. Word order hardly matters: what counts is which kinds are there.

use super::lexicon::{Sense, Side, Verb};
use super::{Clause, Context, Question, Snag};
use crate::games::riket::duel::{ROUNDS, Square, Throw};
use crate::games::riket::game::{Act, Command, Play, Target, Topic};
use crate::games::riket::world::{Direction, Thing};

/// No commands at all means that the clause was only politeness.
pub type Meaning = Result<Vec<Command>, Snag>;

const KNIFE: Target = Target::Thing(Thing::Knife);

fn one(command: Command) -> Meaning {
    Ok(vec![command])
}

fn is_person(target: Target) -> bool {
    matches!(target, Target::Person(_) | Target::Robin)
}

fn is_thing(target: Target) -> bool {
    matches!(target, Target::Thing(_))
}

fn is_site(target: Target) -> bool {
    matches!(target, Target::Site(_))
}

/// The meanings of one clause, sorted by kind.
#[derive(Default)]
struct Parts {
    verb: Option<Verb>,
    topic: Option<Topic>,
    nouns: Vec<Target>,
    ways: Vec<Direction>,
    sides: Vec<Side>,
    throws: Vec<Throw>,
    numbers: Vec<u32>,
}

struct Grammar<'a> {
    senses: &'a [Sense],
    parts: Parts,
    clause: &'a Clause,
    context: &'a Context<'a>,
}

pub fn interpret(senses: &[Sense], clause: &Clause, context: &Context) -> Meaning {
    let mut parts = Parts::default();
    for sense in senses {
        match *sense {
            Sense::Doing(verb) => parts.verb = Some(parts.verb.map_or(verb, |other| other.min(verb))),
            Sense::Subject(topic) if parts.topic.is_none_or(|other| other as u8 > topic as u8) => {
                parts.topic = Some(topic);
            }
            Sense::Noun(target) if !parts.nouns.contains(&target) => parts.nouns.push(target),
            Sense::Way(direction) => parts.ways.push(direction),
            Sense::Edge(side) => parts.sides.push(side),
            Sense::Move(throw) => parts.throws.push(throw),
            Sense::Number(number) => parts.numbers.push(number),
            _ => {}
        }
    }
    let grammar = Grammar { senses, parts, clause, context };
    (grammar.topic())
        .or_else(|| grammar.aside())
        .or_else(|| grammar.throws())
        .or_else(|| grammar.squares())
        .or_else(|| grammar.steps())
        .or_else(|| grammar.reply())
        .unwrap_or_else(|| grammar.action())
}

impl Grammar<'_> {
    fn has(&self, sense: Sense) -> bool {
        self.senses.contains(&sense)
    }

    fn says(&self, verb: Verb) -> bool {
        self.has(Sense::Doing(verb))
    }

    fn noun(&self, is_wanted: fn(Target) -> bool) -> Option<Target> {
        self.parts.nouns.iter().copied().find(|noun| is_wanted(*noun))
    }

    fn play(&self) -> Option<&Play> {
        self.context.game.contest().map(|contest| &contest.play)
    }

    /// "Map", "how much money do I have?"
    fn topic(&self) -> Option<Meaning> {
        let Parts { verb, topic, nouns, ways, throws, .. } = &self.parts;
        let asks = matches!(verb, None | Some(Verb::Show | Verb::How));
        let about_money = self.has(Sense::Money) && (asks || *verb == Some(Verb::Look) && self.coins_here().is_none());
        let topic = match topic {
            None | Some(Topic::Inventory | Topic::Help) if about_money => Topic::Status,
            topic => (*topic)?,
        };
        let topic = match topic {
            Topic::Status if asks && self.noun(is_person).is_some() => Topic::Leaderboard,
            _ if *verb == Some(Verb::Quit) => return None,
            _ if nouns.is_empty() && ways.is_empty() && throws.is_empty() => topic,
            Topic::Help if verb.is_some() => return None,
            _ if asks && throws.is_empty() && self.noun(is_thing).is_none() => topic,
            _ => return None,
        };
        Some(one(Command::Show(topic)))
    }

    /// "Don't", and verbs that the game has no use for.
    fn aside(&self) -> Option<Meaning> {
        self.senses.iter().find_map(|sense| match sense {
            Sense::Not => Some(Err(Snag::Declined)),
            Sense::Chat(_) if self.parts.verb == Some(Verb::Look) => None,
            Sense::Chat(_) if self.says(Verb::Duel) && self.play().is_some() => Some(one(Command::GiveUp)),
            Sense::Chat(aside) => Some(Err(Snag::Aside(*aside))),
            _ => None,
        })
    }

    /// "Rock", "rock rock paper", "nine times rock", "duel the beggar rock rock".
    fn throws(&self) -> Option<Meaning> {
        let Parts { verb, nouns, throws, numbers, .. } = &self.parts;
        let names_the_game = throws.len() == 3 && (0..3).all(|index| throws[index] != throws[(index + 1) % 3]);
        let challenges = self.play().is_none() && (names_the_game && verb.is_some() || self.noun(is_person).is_some());
        let only_named = matches!(verb, Some(Verb::Look | Verb::Buy | Verb::GiveUp | Verb::Quit))
            || *verb == Some(Verb::Talk) && !nouns.is_empty();
        if throws.is_empty() || only_named {
            return None;
        } else if challenges && !matches!(verb, Some(Verb::How | Verb::Show)) {
            return Some(self.on(Act::Duel, self.noun(is_person)).map(|mut commands| {
                commands.extend(self.counted_throws().into_iter().filter(|_| !names_the_game));
                commands
            }));
        } else if *verb == Some(Verb::How) || challenges || numbers.contains(&0) || nouns.iter().any(|n| !is_person(*n))
        {
            return Some(one(Command::Show(Topic::Help)));
        }
        Some(Ok(self.counted_throws()))
    }

    /// Counts stand all before their symbols or all after them.
    fn counted_throws(&self) -> Vec<Command> {
        let moves: Vec<Sense> =
            self.senses.iter().copied().filter(|sense| matches!(sense, Sense::Move(_) | Sense::Number(_))).collect();
        let counts_lead = matches!(moves.first(), Some(Sense::Number(_)));
        let mut commands = Vec::new();
        for (index, sense) in moves.iter().enumerate() {
            if let Sense::Move(throw) = sense {
                let times = match moves.get(if counts_lead { index - 1 } else { index + 1 }) {
                    Some(Sense::Number(times)) => ROUNDS.min(*times as usize),
                    _ => 1,
                };
                commands.extend(vec![Command::Throw(*throw); times]);
            }
        }
        commands
    }

    /// "5", "top left".
    fn squares(&self) -> Option<Meaning> {
        let Parts { verb, sides, numbers, .. } = &self.parts;
        if !matches!(self.play(), Some(Play::TicTacToe(_))) || matches!(verb, Some(Verb::Look | Verb::GiveUp)) {
            return None;
        }
        let third = |low, high| 1 + u32::from(sides.contains(&high)) - u32::from(sides.contains(&low));
        let named = [3 * third(Side::Top, Side::Bottom) + third(Side::Left, Side::Right) + 1];
        let numbers = if numbers.is_empty() && !sides.is_empty() { &named[..] } else { numbers };
        let marks = numbers.iter().map(|number| Square::new(*number).map(Command::Mark).ok_or(Snag::NoSuchSquare));
        (!numbers.is_empty()).then(|| marks.collect())
    }

    /// "North", "go left", "two steps east", "look south".
    fn steps(&self) -> Option<Meaning> {
        let Parts { verb, nouns, ways, sides, numbers, .. } = &self.parts;
        let game = self.context.game;
        let mut ways = ways.clone();
        if ways.is_empty() && nouns.is_empty() && (*verb == Some(Verb::Go) || verb.is_none() && self.clause.alone()) {
            ways.extend(sides.iter().filter_map(|side| Direction::ALL.get(*side as usize)));
        }
        let first = *ways.first()?;
        match verb {
            Some(Verb::Look | Verb::Show) if nouns.is_empty() => {
                Some(one(match game.world().neighbour(game.here(), first) {
                    Some(site) => Command::Do(Act::Look, Target::Site(site)),
                    None => Command::LookAround,
                }))
            }
            None | Some(Verb::Go | Verb::Leave | Verb::Quit | Verb::Play | Verb::Take)
                if self.noun(is_thing).is_none() =>
            {
                if let ([_], [times @ 2..=4]) = (&ways[..], &numbers[..]) {
                    ways = vec![first; *times as usize];
                }
                Some(Ok(ways.into_iter().map(Command::Go).collect()))
            }
            _ => None,
        }
    }

    /// "Yes", "no", "again", "the second".
    fn reply(&self) -> Option<Meaning> {
        let (Parts { verb, nouns, numbers, .. }, memory) = (&self.parts, self.context.memory);
        if !nouns.is_empty() || !matches!(verb, None | Some(Verb::Play | Verb::Go)) {
            return None;
        }
        let chosen = |(_, options): &(Question, Vec<Command>)| {
            options.get((*numbers.first()? as usize).checked_sub(1)?).copied()
        };
        if let Some(command) = memory.question.as_ref().and_then(chosen) {
            Some(one(command))
        } else if self.has(Sense::Again) {
            Some(memory.last.map_or(Err(Snag::NothingToRepeat), one))
        } else if !self.clause.last && !(self.has(Sense::Yes) && self.clause.accepts) {
            None
        } else if self.has(Sense::No) {
            Some(Err(Snag::Declined))
        } else if self.has(Sense::Yes) && (memory.offer.is_some() || self.clause.alone()) {
            Some(memory.offer.map_or(Err(Snag::NoOffer), one))
        } else {
            None
        }
    }

    fn action(&self) -> Meaning {
        let Some(verb) = self.parts.verb else { return self.without_verb() };
        let (game, person, thing) = (self.context.game, self.noun(is_person), self.noun(is_thing));
        let site = self.parts.nouns.iter().copied().rfind(|noun| is_site(*noun));
        let any = self.noun(|noun| !is_site(noun)).or(site);
        let refers = any.is_some() || self.has(Sense::Someone);
        match verb {
            // "Go and talk to him", "hello, where am I?"
            Verb::Go | Verb::Greet | Verb::Show if !refers && !self.clause.last && !self.has(Sense::Back) => Ok(vec![]),
            Verb::How if !refers => one(Command::Show(Topic::Help)),
            Verb::How if site.is_some() || self.says(Verb::Go) => self.on(Act::Find, site.or(any)),
            Verb::Look if self.has(Sense::Around) && any.is_none() => one(Command::LookAround),
            Verb::Look if !refers => self.look_without_noun(),
            Verb::Show | Verb::Find if !refers => one(Command::LookAround),
            Verb::How | Verb::Look | Verb::Show => self.on(Act::Look, any),
            Verb::Find => self.on(Act::Find, any),
            Verb::GiveUp => one(Command::GiveUp),
            Verb::Quit if self.says(Verb::Duel) || self.says(Verb::TicTacToe) => one(Command::GiveUp),
            Verb::Duel if self.says(Verb::Leave) && self.play().is_some() => one(Command::GiveUp),
            Verb::Quit if any.is_none() => one(Command::Quit),
            Verb::Wait => one(Command::Wait),
            Verb::TicTacToe => self.on(Act::TicTacToe, person.or(any)),
            Verb::Duel | Verb::Play => self.on(Act::Duel, person.or(any)),
            Verb::Talk | Verb::Greet | Verb::Quit if verb != Verb::Quit || person.is_some() => {
                match self.parts.nouns[..] {
                    [Target::Person(who), Target::Person(about)] => one(Command::Ask { who, about }),
                    _ => self.on(Act::Talk, person.or(any)),
                }
            }
            Verb::Stab => self.stab(),
            Verb::Use => self.use_thing(thing.or(any)),
            Verb::Buy => self.on(Act::Buy, thing.or(any)),
            Verb::Drop | Verb::Leave if verb == Verb::Drop || thing.is_some() || self.has(Sense::It) => {
                self.on(Act::Drop, thing.or(any))
            }
            Verb::Take if any.is_none_or(|noun| !is_site(noun)) => {
                self.on(Act::Take, thing.or(self.coins_here().filter(|_| self.has(Sense::Money))).or(any))
            }
            Verb::Leave | Verb::Quit if site == Some(Target::Site(game.here())) => self.way_out(),
            _ if refers => self.on(Act::Approach, site.or(any)),
            _ => self.way_out(),
        }
    }

    /// An answer to a question, the second noun of "buy boots and hourglass", or just a name.
    fn without_verb(&self) -> Meaning {
        let (game, memory) = (self.context.game, self.context.memory);
        let asked = match memory.question {
            Some((Question::Target(act), _)) => Some(act),
            _ => None,
        };
        let Some(&noun) = self.parts.nouns.first() else {
            return match asked {
                Some(act) if self.has(Sense::It) || self.has(Sense::Someone) || self.has(Sense::All) => {
                    self.on(act, None)
                }
                _ if self.has(Sense::Back) => self.way_out(),
                _ if self.has(Sense::Around) => one(Command::LookAround),
                _ => Ok(vec![]),
            };
        };
        let continued = match memory.last {
            Some(Command::Do(act, _)) if !self.clause.first && act != Act::Stab => Some(act),
            _ => None,
        };
        match (asked.or(continued), noun) {
            (_, Target::Site(_)) if asked != Some(Act::Look) => one(Command::Do(Act::Approach, noun)),
            (Some(Act::Use), _) => self.use_thing(Some(noun)),
            (Some(act), _) => one(Command::Do(act, noun)),
            _ if self.parts.nouns.contains(&KNIFE) && self.noun(is_person).is_some() => self.stab(),
            _ => {
                let mut options = game.options();
                options.retain(
                    |option| matches!(option, Command::Do(act, target) if *target == noun && *act != Act::Stab),
                );
                match options.len() {
                    0 | 1 => one(Command::Do(Act::Look, noun)),
                    _ => Err(Snag::Question(Question::Act(noun), options)),
                }
            }
        }
    }

    fn look_without_noun(&self) -> Meaning {
        let is_word = |sense: &Sense| match sense {
            Sense::Doing(verb) => matches!(verb, Verb::Duel | Verb::TicTacToe | Verb::Play | Verb::Quit | Verb::Talk),
            other => matches!(other, Sense::Move(_) | Sense::Chat(_)),
        };
        let target = if self.has(Sense::Money) {
            self.coins_here()
        } else if self.senses.iter().any(is_word) {
            Some(Target::Trifle)
        } else if self.has(Sense::It) {
            self.context.memory.it.or(self.context.game.scene().things.first().copied().map(Target::Thing))
        } else if let Some((Question::Act(target), _)) = self.context.memory.question {
            Some(target)
        } else {
            self.senses.ends_with(&[Sense::Me]).then_some(Target::Player)
        };
        one(target.map_or(Command::LookAround, |target| Command::Do(Act::Look, target)))
    }

    /// What "the money" means, if some lies here.
    fn coins_here(&self) -> Option<Target> {
        let things = self.context.game.scene().things;
        [Thing::Coin, Thing::Wallet].into_iter().find(|thing| things.contains(thing)).map(Target::Thing)
    }

    fn way_out(&self) -> Meaning {
        let game = self.context.game;
        let exits = game.world().exits(game.here());
        match (self.context.memory.came_from, &exits[..]) {
            (Some(site), _) if self.has(Sense::Back) => one(Command::Do(Act::Approach, Target::Site(site))),
            (_, [(only, _)]) => one(Command::Go(*only)),
            _ => self.ask(Act::Approach, exits.iter().map(|(way, _)| Command::Go(*way)).collect()),
        }
    }

    fn use_thing(&self, named: Option<Target>) -> Meaning {
        let target = named.or(self.context.memory.it.filter(|_| self.has(Sense::It)));
        let lies_here = |target| self.context.game.check(Command::Do(Act::Take, target)).is_ok();
        match target {
            Some(KNIFE) => self.stab(),
            Some(Target::Thing(Thing::Spyglass)) if self.noun(is_person).is_some() => {
                match self.context.game.carried().contains(&Thing::Spyglass) {
                    true => self.on(Act::Look, self.noun(is_person)),
                    false => self.on(Act::Use, target),
                }
            }
            Some(target) if lies_here(target) => self.on(Act::Take, Some(target)),
            _ => self.on(Act::Use, target),
        }
    }

    /// The victim must be named or pointed at, never inferred.
    fn stab(&self) -> Meaning {
        let (game, memory) = (self.context.game, self.context.memory);
        let pointed = memory.someone.filter(|_| self.has(Sense::Someone));
        let victims = game.targets(Act::Stab);
        match self.noun(is_person).or(self.noun(|noun| noun != KNIFE)).or(pointed) {
            Some(target) => one(Command::Do(Act::Stab, target)),
            None if victims.is_empty() => one(Command::Do(Act::Use, KNIFE)),
            None => self.ask(Act::Stab, victims.into_iter().map(|victim| Command::Do(Act::Stab, victim)).collect()),
        }
    }

    /// An act on the named target, or else on the one pointed at, the only one possible, or one to be asked for.
    fn on(&self, act: Act, named: Option<Target>) -> Meaning {
        let (game, memory) = (self.context.game, self.context.memory);
        let social = matches!(act, Act::Talk | Act::Duel | Act::TicTacToe);
        let pointed = match memory.question {
            Some((Question::Act(target), _)) => Some(target),
            _ if self.has(Sense::Someone) || social && (self.has(Sense::It) || self.has(Sense::Again)) => {
                memory.someone
            }
            _ if self.has(Sense::It) => memory.it.filter(|it| is_thing(*it)),
            // "Duel", straight after talking to someone.
            _ => memory.someone.filter(|_| social && memory.offer.is_some()),
        };
        if let Some(target) = named.or(pointed) {
            return one(Command::Do(act, target));
        }
        let mut targets = game.targets(act);
        targets.retain(|target| is_person(*target) || !self.has(Sense::Someone));
        let options: Vec<Command> = targets.into_iter().map(|target| Command::Do(act, target)).collect();
        let everything = self.has(Sense::All) && matches!(act, Act::Take | Act::Drop) && !options.is_empty();
        // Spending coins or a thing that works once is never done on a guess.
        if everything || options.len() == 1 && !matches!(act, Act::Buy | Act::Use | Act::Stab) {
            return Ok(options);
        }
        self.ask(act, options)
    }

    fn ask(&self, act: Act, options: Vec<Command>) -> Meaning {
        match self.context.game.check(Command::Do(act, Target::Trifle)) {
            Err(refusal) if self.play().is_some() || self.context.game.is_over() => Err(Snag::Refused(refusal)),
            _ if options.is_empty() => Err(Snag::NoTarget(act)),
            _ => Err(Snag::Question(Question::Target(act), options)),
        }
    }
}
