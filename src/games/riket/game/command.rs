//! What a player can ask of the game, whatever words were used.

use crate::games::riket::duel::{Square, Throw};
use crate::games::riket::world::{Direction, Scenery, Site, Thing, Who};

enum_with_ids! {
    /// Something the game can show. Of two in one sentence, the earlier is meant.
    Topic {
        Leaderboard = "leaderboard",
        Status = "status",
        Inventory = "inventory",
        Notes = "notes",
        Map = "map",
        Help = "help",
    }
}

enum_with_ids! {
    /// Something done to a target.
    Act {
        Look = "look",
        Talk = "talk",
        /// One step along a shortest path.
        Approach = "approach",
        /// Asks the way without walking it.
        Find = "find",
        Take = "take",
        Drop = "drop",
        Use = "use",
        Buy = "buy",
        Duel = "duel",
        TicTacToe = "tic-tac-toe",
        Stab = "stab",
    }
}

/// Anything that can be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Person(Who),
    Robin,
    Player,
    Thing(Thing),
    Site(Site),
    Scenery(&'static Scenery),
    /// Something the text has mentioned that plays no part in the game.
    Trifle,
}

impl Target {
    pub(in crate::games::riket) fn is_person(self) -> bool {
        matches!(self, Target::Person(_) | Target::Robin)
    }
}

/// One action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show(Topic),
    LookAround,
    Wait,
    Quit,
    Go(Direction),
    Do(Act, Target),
    Ask {
        who: Who,
        about: Who,
    },
    Throw(Throw),
    Mark(Square),
    GiveUp,
    /// Asks about Robin, a place or a thing.
    Enquire {
        who: Who,
        about: Target,
    },
    /// Waits until the wedding.
    WaitOut,
}

impl Command {
    /// Whether the turn-based clock stands still for it.
    pub(super) fn is_free(self) -> bool {
        match self {
            Command::Show(topic) => topic != Topic::Inventory,
            Command::Do(Act::Find, _) | Command::Quit => true,
            _ => false,
        }
    }
}
