//! The rules: one game from the first second to the wedding.

mod actions;
mod allowed;
mod command;
mod contest;
mod event;
mod life;

pub use command::{Act, Command, Target, Topic};
pub use contest::{Contest, Play};
pub use event::{Event, Refusal, Scene, Standing, Wedding};

use super::world::{Purse, Site, Thing, Who, World};
use crate::common::seed::{Dice, Seed};
use life::Life;

/// From the start to the wedding.
pub const GAME_SECONDS: u32 = 300;
/// What an action takes on the turn-based clock.
pub const TURN_SECONDS: u32 = 3;
/// What the hourglass adds.
pub const HOURGLASS_SECONDS: u32 = 45;
/// Where Robin waits.
pub const ROBINS_SITE: Site = Site::Castle;

named! {
    /// What makes time pass.
    Clock {
        Real = "real",
        Turns = "turns",
    }
}

/// The state of one game. The same seed, commands and times always give the same game.
#[derive(Clone, Debug)]
pub struct Game {
    world: World,
    here: Site,
    purse: Purse,
    carried: Vec<Thing>,
    wares: Vec<Thing>,
    wallet_emptied: bool,
    stabbed: Option<Who>,
    used_secret: bool,
    /// How many times each rival has been talked to, which picks their gossip.
    talks: [usize; Who::ALL.len()],
    contest: Option<Contest>,
    duel_dice: Dice,
    life: Life,
    clock: Clock,
    elapsed_ms: u32,
    wedding_second: u32,
    wedding: Option<Wedding>,
    quit: bool,
    /// What has happened and not yet been handed out.
    events: Vec<Event>,
}

impl Game {
    pub fn new(seed: &Seed, clock: Clock) -> Game {
        Game {
            world: World::realm(),
            here: Site::Home,
            purse: Purse::default(),
            carried: Vec::new(),
            wares: Thing::ALL.into_iter().filter(|thing| thing.price().is_some()).collect(),
            wallet_emptied: false,
            stabbed: None,
            used_secret: false,
            talks: Default::default(),
            contest: None,
            duel_dice: seed.dice("riket duels"),
            life: Life::new(seed.dice("riket life")),
            clock,
            elapsed_ms: 0,
            wedding_second: GAME_SECONDS,
            wedding: None,
            quit: false,
            events: Vec::new(),
        }
    }

    /// Carries out a command. On the turn-based clock, its time then passes.
    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        self.carry_out(command);
        if self.clock == Clock::Turns && !command.is_free() {
            self.advance(TURN_SECONDS * 1000);
        }
        Ok(std::mem::take(&mut self.events))
    }

    /// Lets real time pass, which the turn-based clock ignores. To pause, do not call this.
    pub fn pass(&mut self, milliseconds: u32) -> Vec<Event> {
        if self.clock == Clock::Real {
            self.advance(milliseconds);
        }
        std::mem::take(&mut self.events)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn here(&self) -> Site {
        self.here
    }

    pub fn coins(&self) -> u32 {
        self.purse.coins()
    }

    pub fn carried(&self) -> &[Thing] {
        &self.carried
    }

    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    pub fn seconds_left(&self) -> u32 {
        self.wedding_second - self.second()
    }

    pub fn wedding(&self) -> Option<Wedding> {
        self.wedding
    }

    pub fn is_over(&self) -> bool {
        self.quit || self.wedding.is_some()
    }

    pub fn scene(&self) -> Scene {
        let place = self.world.place(self.here).expect("the player is in the realm");
        Scene {
            site: self.here,
            people: place.characters().iter().map(|character| character.who).collect(),
            things: place.things.clone(),
            wares: if self.here == Site::Shop { self.wares.clone() } else { Vec::new() },
            exits: self.world.exits(self.here),
        }
    }

    /// Everyone in the contest, richest first. The player stands below rivals with as much, since a tie is no win.
    pub fn leaderboard(&self) -> Vec<Standing> {
        let rivals = Who::ALL.into_iter().rev().filter(|who| Some(*who) != self.stabbed).map(Some);
        let mut rows: Vec<Standing> = Vec::new();
        for who in rivals.chain([None]) {
            let coins = who.map_or(self.coins(), |who| self.world.coins_of(who));
            rows.insert(rows.partition_point(|row| row.coins >= coins), Standing { who, coins });
        }
        rows
    }

    /// The rivals and their coins, richest first.
    fn rivals(&self) -> Vec<(Who, u32)> {
        self.leaderboard().into_iter().filter_map(|row| Some((row.who?, row.coins))).collect()
    }

    fn second(&self) -> u32 {
        self.elapsed_ms / 1000
    }

    /// The realm moves on whole seconds, so it does not matter how the time is sliced.
    fn advance(&mut self, milliseconds: u32) {
        let until = self.elapsed_ms.saturating_add(milliseconds);
        while !self.is_over() && self.second() < until / 1000 {
            self.elapsed_ms = (self.second() + 1) * 1000;
            match self.seconds_left() {
                0 => return self.hold_wedding(),
                seconds_left @ (120 | 60 | 15) => self.events.push(Event::Bell { seconds_left }),
                _ => {}
            }
            self.live_one_second();
        }
        if !self.is_over() {
            self.elapsed_ms = until;
        }
    }

    fn hold_wedding(&mut self) {
        self.cut_contest_short();
        let rivals = self.rivals();
        let (rival, rival_coins) = rivals[0];
        let wedding = Wedding {
            coins: self.coins(),
            rival,
            rival_coins,
            rivals_tied: rivals[1].1 == rival_coins,
            stabbed: self.stabbed,
            used_secret: self.used_secret,
        };
        self.wedding = Some(wedding);
        self.events.push(Event::Wedding(wedding));
    }
}
