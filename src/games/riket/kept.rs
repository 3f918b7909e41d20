//! What the layer needs to know about Riket's saves.

use std::convert::Infallible;

use super::game::Clock;
use super::notes::Notes;
use super::session::Session;
use super::world::Who;
use crate::common::kept::{Format, Kept, Played, Worth};
use crate::common::lang::Lang;
use crate::common::link::Params;
use crate::common::seed::Seed;
use crate::tr;

pub const FORMATS: &[Format] = &[Format::of::<Session>(), Format::of::<Notes>()];

impl Kept for Session {
    fn describe(&self, lang: Lang) -> String {
        let (coins, seconds) = (self.game().coins(), self.game().seconds_left());
        let left = format!("{}:{:02}", seconds / 60, seconds % 60);
        let unit = if coins == 1 { "coin" } else { "coins" };
        tr!(lang, "Ett spel med {coins} mynt och {left} kvar", "A game with {coins} {unit} and {left} left")
    }

    fn worth(&self) -> Worth {
        if self.game().is_over() { Worth::Nothing } else { Worth::Game }
    }
}

impl Played for Session {
    type LinkError = Infallible;

    fn read_link(link: &Params, _: Option<&Session>, spare: Seed) -> Result<Option<Session>, Infallible> {
        let (seed, clock) = (seed_in(link), link.get("clock").and_then(Clock::from_id));
        let asks = seed.is_some() || clock.is_some();
        Ok(asks.then(|| Session::new(seed.unwrap_or(spare), clock.unwrap_or(Clock::Real))))
    }

    fn explain(error: &Infallible, _: Lang) -> String {
        match *error {}
    }

    fn is_continued_by(&self, link: &Params) -> bool {
        seed_in(link).is_none_or(|seed| seed == *self.seed())
    }

    /// Nobody misses a game in which they have done nothing.
    fn contains(&self, earlier: &Session) -> bool {
        let is_same_start = self.seed() == earlier.seed() && self.game().clock() == earlier.game().clock();
        earlier.steps.is_empty() || (is_same_start && self.steps.starts_with(&earlier.steps))
    }
}

fn seed_in(link: &Params) -> Option<Seed> {
    link.get("seed").filter(|seed| !seed.is_empty()).map(Seed::new)
}

impl Kept for Notes {
    fn describe(&self, lang: Lang) -> String {
        let (beaten, all) = (self.beaten(), Who::ALL.len());
        tr!(lang, "Anteckningar, {beaten} av {all} besegrade", "Notes, {beaten} of {all} beaten")
    }

    fn worth(&self) -> Worth {
        Worth::Lasting
    }

    fn merged(self, mut other: Notes) -> Option<Notes> {
        other.absorb(&self);
        Some(other)
    }
}
