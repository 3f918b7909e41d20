//! What has been put aside. It is the save's own text, under a key that tells where it stood and when it left.

use crate::common::kept::{Played, Worth};
use crate::common::save;
use crate::common::store::{Area, Change, Key, Stored};

/// The limits hold for each area of the store.
pub const MOST_GAMES: usize = 20;
pub const MOST_LASTING: usize = 50;

pub const fn most_bytes(area: Area) -> usize {
    match area {
        Area::Local => 1_000_000,
        Area::Database => 20_000_000,
    }
}

/// What the names of both sorts begin with.
pub const PREFIX: &str = "set-aside";
const LASTING: &str = "set-aside.";
const PASSING: &str = "set-aside-game.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aside {
    pub from: Key,
    /// Milliseconds since 1970.
    pub when: i64,
    pub is_lasting: bool,
}

impl Aside {
    pub fn of(key: &Key) -> Option<Aside> {
        let is_lasting = key.name.starts_with(LASTING);
        let rest = key.name.strip_prefix(if is_lasting { LASTING } else { PASSING })?;
        // The first release put the time last in local keys.
        let (when, name) = rest.split_once(':').or_else(|| rest.rsplit_once('.').map(|(name, when)| (when, name)))?;
        Some(Aside { from: key.area.key(name), when: when.parse().ok()?, is_lasting })
    }

    fn key(&self) -> Key {
        let prefix = if self.is_lasting { LASTING } else { PASSING };
        Key { area: self.from.area, name: format!("{prefix}{}:{}", self.when, self.from.name) }
    }
}

/// All that is put aside, oldest first, with its key and text.
pub fn all(stored: &Stored) -> Vec<(Aside, &Key, &str)> {
    let mut all: Vec<(Aside, &Key, &str)> = Vec::new();
    for (key, text) in &stored.0 {
        if let Some(aside) = Aside::of(key) {
            all.insert(all.partition_point(|(other, ..)| other.when <= aside.when), (aside, key, text));
        }
    }
    all
}

/// The changes that put a text aside: an earlier copy goes, and so does what the limits leave no room for.
/// `stored` must hold all that is put aside in that area.
pub fn put(stored: &Stored, from: &Key, text: &str, worth: Worth, now: i64) -> Vec<Change> {
    let earlier = all(stored);
    // Later than all others, even by a clock that was set back, so that it is the last to be dropped.
    let when = earlier.last().map_or(now, |(newest, ..)| now.max(newest.when.saturating_add(1)));
    let aside = Aside { from: from.clone(), when, is_lasting: worth == Worth::Lasting };
    let copies = earlier.iter().filter(|(old, _, kept)| old.from == *from && *kept == text);
    let mut changes: Vec<Change> = copies.map(|&(_, key, _)| (key.clone(), None)).collect();
    changes.push((aside.key(), Some(text.to_owned())));
    let mut after = stored.clone();
    changes.iter().for_each(|change| after.apply(change.clone()));
    changes.extend(overflow(&after, from.area));
    changes
}

/// [`put`] for a game that gives way to `next`. Earlier steps of either leave the list, which two tabs that take
/// turns would otherwise fill. They go first, so that no other game is dropped for the room that they had.
pub fn put_game<T: Played>(stored: &Stored, old: &T, next: &T, now: i64) -> Vec<Change> {
    let mut changes = drop_steps(stored, &[old, next]);
    let mut rest = stored.clone();
    changes.iter().for_each(|change| rest.apply(change.clone()));
    changes.extend(put(&rest, &Area::Local.key(T::KIND), &save::encode(old), old.worth(), now));
    changes
}

/// The changes that take out of the list what these games contain.
pub(crate) fn drop_steps<T: Played>(stored: &Stored, games: &[&T]) -> Vec<Change> {
    let is_step = |kept: T| games.iter().any(|game| game.contains(&kept));
    let of_this_game = all(stored).into_iter().filter(|(aside, ..)| aside.from.name == T::KIND);
    of_this_game
        .filter(|(.., text)| save::decode(text).is_ok_and(is_step))
        .map(|(_, key, _)| (key.clone(), None))
        .collect()
}

/// Drops the oldest past the limits. Lasting things have first call on the room, and the newest of each sort stays.
pub(super) fn overflow(stored: &Stored, area: Area) -> Vec<Change> {
    let (all, mut bytes, mut dropped) = (all(stored), 0, Vec::new());
    for (is_lasting, most) in [(true, MOST_LASTING), (false, MOST_GAMES)] {
        let sort = all.iter().filter(|(aside, key, _)| aside.is_lasting == is_lasting && key.area == area);
        for (newer, &(_, key, text)) in sort.rev().enumerate() {
            if newer == 0 || (newer < most && bytes + text.len() <= most_bytes(area)) {
                bytes += text.len();
            } else {
                dropped.push((key.clone(), None));
            }
        }
    }
    dropped
}
