//! What happens. An event holds all that is needed to tell it later, in either language.

use super::command::{Act, Target};
use crate::games::riket::duel::{Board, Outcome, Round, Score, Square};
use crate::games::riket::world::{Direction, Site, Thing, Who};

/// Something that the player sees or hears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Began,
    Help,
    Status {
        coins: u32,
        seconds_left: u32,
    },
    Map {
        here: Site,
    },
    Leaderboard(Vec<Standing>),
    Notes,
    Inventory {
        things: Vec<Thing>,
        coins: u32,
    },
    Scene(Scene),
    Walked(Vec<Direction>),
    Waited,
    WaitedOut,
    Way {
        target: Target,
        site: Site,
        steps: Vec<Direction>,
    },
    Seen(Target),
    /// The spyglass showed how to beat someone.
    Spied(Who),
    PriceTag(Thing),
    Greeted {
        who: Who,
        stake: u32,
    },
    Gossip {
        who: Who,
        about: Who,
    },
    /// The one who was asked does not know, but knows who does.
    Referred {
        who: Who,
        to: Who,
    },
    /// What a rival thinks of Robin.
    Opinion(Who),
    /// How to beat someone at tic-tac-toe.
    Trick(Who),
    /// A rival has lost once too often, and will play no more.
    HadEnough(Who),
    RobinSpoke {
        leading: bool,
    },
    Took {
        thing: Thing,
        coins: u32,
    },
    Dropped(Thing),
    Bought(Thing),
    Used(Thing),
    Stabbed {
        who: Who,
        coins: u32,
    },

    DuelBegan {
        who: Who,
        stake: u32,
    },
    Round {
        who: Who,
        number: u32,
        round: Round,
        score: Score,
    },
    BoardBegan {
        who: Who,
        stake: u32,
    },
    Marked {
        who: Who,
        board: Board,
        answer: Option<Square>,
    },
    GaveUp,
    /// A contest is over and paid. `coins` is what the player now has.
    Settled {
        who: Who,
        outcome: Outcome,
        score: Option<Score>,
        stake: u32,
        coins: u32,
    },
    /// The wedding ended a contest that was still open.
    CutShort,
    WalletForgotten,
    /// A coin landed at the feet of a player with nothing.
    Pity,
    /// This rival refilled the purse of one who waits for beginners.
    Alms(Who),

    Came {
        who: Who,
        from: Direction,
    },
    Left {
        who: Who,
        towards: Direction,
    },
    Remark {
        who: Who,
        line: usize,
    },
    BoutBegan([Who; 2]),
    BoutEnded {
        pair: [Who; 2],
        rounds: Vec<Round>,
        stake: u32,
    },
    BoutBrokenOff([Who; 2]),
    Bell {
        seconds_left: u32,
    },
    Wedding(Wedding),
    Quit,
    /// The player quit a game that was already over.
    Farewell,
}

/// What there is to see in a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub site: Site,
    pub people: Vec<Who>,
    pub things: Vec<Thing>,
    pub wares: Vec<Thing>,
    pub exits: Vec<(Direction, Site)>,
}

/// A row of the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// `None` is the player.
    pub who: Option<Who>,
    pub coins: u32,
}

/// How things stood when the time ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wedding {
    pub coins: u32,
    /// The richest rival.
    pub rival: Who,
    pub rival_coins: u32,
    /// Whether two rivals share that place.
    pub rivals_tied: bool,
    pub stabbed: Option<Who>,
    pub used_secret: bool,
}

impl Wedding {
    /// Robin takes only someone with strictly the most coins.
    pub fn won(&self) -> bool {
        self.coins > self.rival_coins
    }
}

/// Why a command was not carried out. A refusal costs neither time nor a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    InDuel,
    InTicTacToe,
    NoContest,
    SquareTaken,
    NoExit(Direction),
    AlreadyThere,
    Elsewhere(Target, Site),
    Gone(Who),
    NotHere,
    NotCarried(Thing),
    AlreadyCarried,
    MustBuy(Thing),
    NotForSale,
    TooDear {
        thing: Thing,
        coins: u32,
    },
    NeverRobin,
    RobinDoesNotPlay,
    HadEnough(Who),
    /// This rival does not play tic-tac-toe.
    NoBoard(Who),
    /// The act makes no sense for that kind of target.
    Pointless(Act),
}
