//! Reads a clause despite words that are not in the vocabulary. Each way of correcting them is tried against the
//! grammar and the game, and the reading that makes most sense here wins.

use super::clause::Clause;
use super::context::Context;
use super::grammar::interpret;
use super::lexicon::{self, Guess, LONGEST_PHRASE};
use super::reading::{Meaning, Question, Reading, Remark, Snag};
use super::sense::{Sense, Verb};
use super::words::{self, Word};
use crate::common::lang::Lang;
use crate::games::riket::duel::{Symbol, Throw};
use crate::games::riket::game::{Act, Command, Play, Refusal, Target, Topic};

/// More ways of correcting one clause than this are not tried.
const MOST_READINGS: usize = 300;

/// A word or a phrase of the clause, with what it means or might have been meant as.
struct Token {
    typed: String,
    plain: String,
    sense: Option<Sense>,
    guesses: Vec<Guess>,
}

pub fn read(clause: &Clause, context: &Context) -> Reading {
    let parted = part_first_word(&clause.words, context);
    let (mut tokens, remarks) = tokenise(parted.as_ref().unwrap_or(&clause.words), context);
    let looks = tokens.iter().any(|token| token.sense == Some(Sense::Doing(Verb::Look)));
    let known: Vec<Sense> = tokens.iter().filter_map(|token| token.sense).collect();
    let mut follows_verb = false;
    for token in &mut tokens {
        if token.sense.is_none() && looks && !known.iter().any(|sense| matches!(sense, Sense::Noun(_))) {
            token.sense = (context.mentioned)(&token.plain).map(Sense::Noun);
        }
        if token.sense.is_none() && (token.plain.len() > 2 || token.plain.len() == 2 && clause.words.len() > 1) {
            token.guesses = lexicon::guesses(&token.plain, context.game.here(), context.lang);
            token.guesses.retain(|guess| is_plausible(guess.sense, follows_verb, &known));
        }
        follows_verb |= matches!(token.sense, Some(Sense::Doing(verb)) if !matches!(verb, Verb::Show | Verb::How));
    }
    let mut reading =
        best_reading(&tokens, clause, context).unwrap_or_else(|| read_uncorrected(&tokens, clause, context));
    reading.remarks.splice(0..0, remarks);
    reading
}

/// The words with a forgotten space put back after the verb, as in `gonorth`.
fn part_first_word(words: &[Word], context: &Context) -> Option<Vec<Word>> {
    let (first, here) = (&words.first()?.plain, context.game.here());
    if lexicon::look_up(first, here).is_some() || !lexicon::guesses(first, here, context.lang).is_empty() {
        return None;
    }
    let mut halves = (2..first.len() - 1).filter_map(|at| first.split_at_checked(at));
    let (verb, rest) = halves.find(|(verb, rest)| {
        matches!(lexicon::look_up(verb, here), Some(Sense::Doing(_))) && lexicon::look_up(rest, here).is_some()
    })?;
    Some([&words::split(verb), &words::split(rest), &words[1..]].concat())
}

fn tokenise(words: &[Word], context: &Context) -> (Vec<Token>, Vec<Remark>) {
    let here = context.game.here();
    let singles: Vec<Option<Sense>> = (0..words.len())
        .map(|index| shorthand(words, index, context).or_else(|| lexicon::look_up(&words[index].plain, here)))
        .collect();
    let (mut tokens, mut remarks, mut start) = (Vec::new(), Vec::new(), 0);
    while let Some(word) = words.get(start) {
        let phrase = |length: usize| {
            let text = words::join(words.get(start..start + length)?);
            if let Some(sense) = lexicon::look_up(&text, here) {
                return Some((length, sense, None));
            }
            // A typo inside a phrase, such as `tre i rda`, or a space inside a word.
            let has_stranger = singles[start..start + length].contains(&None) && text.len() > 4;
            let guesses = if has_stranger { lexicon::guesses(&text, here, context.lang) } else { Vec::new() };
            let guess = guesses.into_iter().find(|guess| words::plain(&guess.spelling).split(' ').count() == length)?;
            Some((length, guess.sense, Some(Remark::Corrected { typed: text, meant: guess.spelling })))
        };
        let (length, sense) = match (2..=LONGEST_PHRASE).rev().find_map(phrase) {
            Some((length, sense, remark)) => {
                remarks.extend(remark);
                (length, Some(sense))
            }
            None => (1, singles[start]),
        };
        tokens.push(Token { typed: word.typed.clone(), plain: word.plain.clone(), sense, guesses: Vec::new() });
        start += length;
    }
    (tokens, remarks)
}

/// Single letters whose meaning depends on where they stand.
fn shorthand(words: &[Word], index: usize, context: &Context) -> Option<Sense> {
    let play = context.game.contest().map(|contest| &contest.play);
    let (alone, in_duel) = (words.len() == 1, matches!(play, Some(Play::Duel(_))));
    Some(match words[index].plain.as_str() {
        "r" if in_duel => Sense::Move(Throw::Plain(Symbol::Rock)),
        "p" if in_duel => Sense::Move(Throw::Plain(Symbol::Paper)),
        // In Swedish it could be either sten or sax.
        "s" if in_duel && context.lang == Lang::En => Sense::Move(Throw::Plain(Symbol::Scissors)),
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

/// Keeps `take cake` from becoming `take take`, and `look at cat` from becoming `look at at`.
fn is_plausible(guess: Sense, follows_verb: bool, known: &[Sense]) -> bool {
    match guess {
        Sense::Subject(_) if known.iter().any(|sense| matches!(sense, Sense::Noun(Target::Thing(_)))) => false,
        _ if is_object(guess) => true,
        Sense::Doing(Verb::TicTacToe) => true,
        Sense::Filler | Sense::Edge(_) => known.iter().any(|sense| is_object(*sense)),
        Sense::Doing(_) => !follows_verb || known.iter().any(|sense| matches!(sense, Sense::Noun(Target::Person(_)))),
        Sense::Yes | Sense::No | Sense::Again | Sense::Back => {
            !follows_verb && !known.iter().any(|sense| is_object(*sense))
        }
        _ => false,
    }
}

fn is_object(sense: Sense) -> bool {
    matches!(sense, Sense::Noun(_) | Sense::Way(_) | Sense::Move(_) | Sense::Subject(_) | Sense::Around | Sense::Money)
}

fn best_reading(tokens: &[Token], clause: &Clause, context: &Context) -> Option<Reading> {
    let ways = tokens.iter().fold(1, |ways: usize, token| ways.saturating_mul(token.guesses.len() + 1));
    let mut best: Option<(i32, Reading)> = None;
    let mut equals: Vec<Command> = Vec::new();
    for way in 0..ways.min(MOST_READINGS) {
        let Some((score, reading)) = scored_reading(tokens, way, clause, context) else { continue };
        if best.as_ref().is_none_or(|(best, _)| score > *best) {
            equals.clear();
            best = Some((score, reading.clone()));
        }
        if let (Some((best, _)), Ok([command])) = (&best, reading.meaning.as_deref())
            && score == *best
            && !equals.contains(command)
        {
            equals.push(*command);
        }
    }
    if equals.len() > 1 {
        return Some(Reading { meaning: Err(Snag::Question(Question::Meaning, equals)), remarks: Vec::new() });
    }
    best.map(|(_, reading)| reading)
}

/// The reading with this number, which has a digit for each token, and a score if it is acceptable.
fn scored_reading(tokens: &[Token], mut way: usize, clause: &Clause, context: &Context) -> Option<(i32, Reading)> {
    let (mut senses, mut remarks, mut score) = (Vec::new(), Vec::new(), 0);
    let (mut corrected, mut skipped) = (false, false);
    let has_verb = tokens.iter().any(|token| matches!(token.sense, Some(Sense::Doing(_))));
    for token in tokens {
        let options = token.guesses.len() + 1;
        let guess = token.guesses.get((way % options).wrapping_sub(1));
        way /= options;
        senses.extend(token.sense.or(guess.map(|guess| guess.sense)));
        if let Some(guess) = guess {
            corrected = true;
            // A long word is rarely one typo from another by chance; a short one often is.
            score += if token.plain.len() > 4 || guess.sense == Sense::Filler && has_verb { 20 } else { -20 };
            score += likelihood(&token.plain, guess, context.lang);
            remarks.push(Remark::Corrected { typed: token.typed.clone(), meant: guess.spelling.clone() });
        } else if token.sense.is_none() {
            skipped = true;
            remarks.push(Remark::Skipped(token.typed.clone()));
        }
    }
    let meaning = interpret(&senses, clause, context);
    if corrected || skipped {
        score += sense_made(&meaning, context)?;
    }
    let is_firm = || meaning.as_ref().is_ok_and(|commands| commands.iter().all(|command| is_firm(*command, &senses)));
    (!skipped || is_firm()).then_some((score, Reading { meaning, remarks }))
}

/// Tells the guesses for one word apart.
fn likelihood(typed: &str, guess: &Guess, lang: Lang) -> i32 {
    let usage = match guess.sense {
        Sense::Way(_) | Sense::Move(_) => 6,
        Sense::Subject(_) => 2,
        Sense::Noun(Target::Scenery(_)) | Sense::Doing(Verb::Find) => -5,
        _ => 0,
    };
    usage + 2 * i32::from(words::is_slip(typed, &words::plain(&guess.spelling))) + i32::from(guess.lang == lang)
}

/// How well a doubtful reading fits the game right now, if it will do at all.
fn sense_made(meaning: &Meaning, context: &Context) -> Option<i32> {
    let commands = match meaning {
        Ok(commands) => commands,
        Err(Snag::Question(Question::Target(Act::Stab), _)) => return None,
        Err(Snag::Question(..) | Snag::NoTarget(_) | Snag::Declined) => return Some(100),
        Err(_) => return None,
    };
    match (commands.first()?, context.game.check(commands[0])) {
        (Command::Do(Act::Stab, _), _) | (_, Err(Refusal::NoContest | Refusal::InDuel | Refusal::InTicTacToe)) => None,
        (_, Err(Refusal::Pointless(_))) => Some(200),
        (_, Err(_)) => Some(300),
        (_, Ok(())) => Some(305),
    }
}

/// Whether a command was spelt out so fully that a strange word beside it can be passed over.
/// That is never so for a move, since bad input must not cost a round.
fn is_firm(command: Command, senses: &[Sense]) -> bool {
    let has_verb = senses.iter().any(|sense| matches!(sense, Sense::Doing(_)));
    match command {
        Command::Show(_) => senses.iter().any(|sense| is_object(*sense)),
        Command::LookAround => senses.contains(&Sense::Around),
        Command::Go(way) => has_verb && senses.contains(&Sense::Way(way)),
        Command::Do(_, target) => has_verb && senses.contains(&Sense::Noun(target)),
        Command::Ask { .. } => true,
        _ => false,
    }
}

/// No correction helps. `Take the hat` still deserves an answer if the game has spoken of a hat.
fn read_uncorrected(tokens: &[Token], clause: &Clause, context: &Context) -> Reading {
    let mut senses: Vec<Sense> = tokens.iter().filter_map(|token| token.sense).collect();
    let strangers: Vec<&Token> = tokens.iter().filter(|token| token.sense.is_none()).collect();
    let hopeless = strangers.iter().find(|token| token.guesses.is_empty()).or(strangers.first());
    let mut meaning = Err(hopeless.map_or(Snag::Nothing, |token| Snag::Unknown(token.typed.clone())));
    if let [stranger] = strangers[..]
        && !senses.iter().any(|sense| is_object(*sense))
        && senses.iter().any(|sense| matches!(sense, Sense::Doing(_)))
        && (context.mentioned)(&stranger.plain).is_some()
    {
        senses.push(Sense::Noun(Target::Trifle));
        if let Ok(commands) = interpret(&senses, clause, context)
            && let [Command::Do(_, Target::Trifle)] = commands[..]
        {
            meaning = Ok(commands);
        }
    }
    Reading { meaning, remarks: Vec::new() }
}
