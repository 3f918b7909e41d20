//! The teacher's side: the deals that were shared from this device, and the results that have come back.

use serde::{Deserialize, Serialize};

use super::hand_in::{HandIn, HandInError};
use crate::common::link::Params;
use crate::common::save::{Save, SaveError};
use crate::common::seed::Seed;
use crate::games::memory::deck::Library;
use crate::games::memory::link;
use crate::games::memory::rules::{Faces, Setup};

/// Shared own decks without results yet. They are kept so that a deck can be edited while the class plays it.
const MOST_AWAITED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub setup: Setup,
    /// When its first result came, in milliseconds since 1970.
    pub began: i64,
    pub results: Vec<HandIn>,
}

impl Assignment {
    pub const MOST_RESULTS: usize = 200;
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassBook(pub Vec<Assignment>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taken {
    pub deal: u32,
    pub name: String,
    pub is_new: bool,
}

impl ClassBook {
    pub fn note_shared(&mut self, setup: &Setup) {
        if matches!(setup.faces(), Faces::Own(_)) && self.0.iter().all(|known| known.setup.faces() != setup.faces()) {
            self.assignment(setup);
            let awaited = self.0.iter().filter(|assignment| assignment.results.is_empty()).count();
            if let Some(oldest) =
                self.0.iter().position(|assignment| awaited > MOST_AWAITED && assignment.results.is_empty())
            {
                self.0.remove(oldest);
            }
        }
    }

    pub fn take(&mut self, code: &str, library: &Library, now: i64) -> Result<Taken, HandInError> {
        let result = HandIn::from_code(code)?;
        let shared = self.0.iter().map(|assignment| assignment.setup.faces().clone());
        let mut known = Faces::offered().chain(shared).chain(library.decks().iter().cloned().map(Faces::Own));
        let game =
            result.replay(&known.find(|faces| faces.id() == result.faces_id).ok_or(HandInError::UnknownDeck)?)?;
        let assignment = self.assignment(game.setup());
        let is_new = !assignment.results.iter().any(|known| known.is_same(&result));
        let taken = Taken { deal: game.setup().deal_id(), name: result.name.clone(), is_new };
        if is_new {
            match assignment.results.len() {
                0 => assignment.began = now,
                Assignment::MOST_RESULTS.. => return Err(HandInError::TableFull),
                _ => {}
            }
            assignment.results.push(result);
        }
        Ok(taken)
    }

    /// Gives back what was removed.
    pub fn remove(&mut self, deal: u32) -> ClassBook {
        ClassBook(self.0.extract_if(.., |assignment| assignment.setup.deal_id() == deal).collect())
    }

    /// Those that have results, newest first.
    pub fn tables(&self) -> impl Iterator<Item = &Assignment> {
        self.0.iter().rev().filter(|assignment| !assignment.results.is_empty())
    }

    /// The limit on a table does not hold here, since nothing may be lost.
    pub fn absorb(&mut self, other: ClassBook) {
        for theirs in other.0 {
            let own = self.assignment(&theirs.setup);
            if own.results.is_empty() {
                own.began = theirs.began;
            }
            for result in theirs.results {
                if !own.results.iter().any(|known| known.is_same(&result)) {
                    own.results.push(result);
                }
            }
        }
    }

    fn assignment(&mut self, setup: &Setup) -> &mut Assignment {
        let deal = setup.deal_id();
        let index = self.0.iter().position(|known| known.setup.deal_id() == deal).unwrap_or_else(|| {
            self.0.push(Assignment { setup: setup.clone(), began: 0, results: Vec::new() });
            self.0.len() - 1
        });
        &mut self.0[index]
    }
}

/// The deal's link, and each result's code. They are replayed when they are shown.
#[derive(Serialize, Deserialize)]
pub struct SavedAssignment {
    link: String,
    began: i64,
    results: Vec<String>,
}

impl Save for ClassBook {
    const KIND: &'static str = "memory-class";
    const VERSION: u32 = 1;
    type Saved = Vec<SavedAssignment>;

    fn to_saved(&self) -> Vec<SavedAssignment> {
        let saved = |Assignment { setup, began, results }: &Assignment| SavedAssignment {
            link: link::write(setup).to_string(),
            began: *began,
            results: results.iter().map(HandIn::to_code).collect(),
        };
        self.0.iter().map(saved).collect()
    }

    fn from_saved(saved: Vec<SavedAssignment>) -> Result<ClassBook, SaveError> {
        let open = |SavedAssignment { link, began, results }| {
            let setup = link::read(&Params::parse(&link), Seed::new("")).ok()??;
            let results = results.iter().map(|code| HandIn::from_code(code).ok()).collect::<Option<_>>()?;
            Some(Assignment { setup, began, results })
        };
        saved.into_iter().map(open).collect::<Option<_>>().map(ClassBook).ok_or(SaveError::Damaged)
    }
}
