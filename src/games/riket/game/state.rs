//! What a game consists of, and what can be read from it.

use super::event::{Event, Scene, Standing, Wedding};
use crate::common::seed::{Dice, Seed};
use crate::games::riket::duel::{Board, Round};
use crate::games::riket::world::{Purse, Site, Thing, Who, World};

/// From the start to the wedding.
pub const GAME_SECONDS: u32 = 300;
/// What an action takes on the turn-based clock.
pub const TURN_SECONDS: u32 = 3;
/// What the hourglass adds.
pub const HOURGLASS_SECONDS: u32 = 45;
/// Where Robin waits.
pub const ROBINS_SITE: Site = Site::Castle;

enum_with_ids! {
    /// What makes time pass.
    Clock {
        Real = "real",
        Turns = "turns",
    }
}

/// A contest that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub who: Who,
    pub stake: u32,
    pub play: Play,
}

/// What has been played so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Duel(Vec<Round>),
    TicTacToe(Board),
}

/// A duel between two rivals.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bout {
    pub pair: [Who; 2],
    pub ends: u32,
}

/// What the rivals are up to.
#[derive(Clone, Debug)]
pub(super) struct RivalLife {
    pub dice: Dice,
    /// The second at which each rival next does something.
    pub next_whim: [u32; Who::ALL.len()],
    pub bouts: Vec<Bout>,
    pub remarks: usize,
}

impl RivalLife {
    fn new(mut dice: Dice) -> RivalLife {
        RivalLife { next_whim: Who::ALL.map(|_| 8 + dice.below(25)), dice, bouts: Vec::new(), remarks: 0 }
    }
}

/// The state of one game. The same seed, commands and times always give the same game.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) world: World,
    pub(super) here: Site,
    pub(super) purse: Purse,
    pub(super) carried: Vec<Thing>,
    pub(super) wares: Vec<Thing>,
    pub(super) wallet_emptied: bool,
    pub(super) stabbed: Option<Who>,
    pub(super) used_secret: bool,
    /// How many times each rival has been talked to, which picks their gossip.
    pub(super) talks: [usize; Who::ALL.len()],
    pub(super) contest: Option<Contest>,
    pub(super) duel_dice: Dice,
    pub(super) life: RivalLife,
    pub(super) clock: Clock,
    pub(super) elapsed_ms: u32,
    pub(super) wedding_second: u32,
    pub(super) wedding: Option<Wedding>,
    pub(super) quit: bool,
    /// What has happened and not yet been handed out.
    pub(super) events: Vec<Event>,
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
            life: RivalLife::new(seed.dice("riket life")),
            clock,
            elapsed_ms: 0,
            wedding_second: GAME_SECONDS,
            wedding: None,
            quit: false,
            events: Vec::new(),
        }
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
    pub(super) fn rivals(&self) -> Vec<(Who, u32)> {
        self.leaderboard().into_iter().filter_map(|row| Some((row.who?, row.coins))).collect()
    }

    pub(super) fn second(&self) -> u32 {
        self.elapsed_ms / 1000
    }
}
