//! What a game says about its saves, so that the layer in `shell` can look after them.

use serde::{Deserialize, Serialize};

use super::lang::Lang;
use super::link::Params;
use super::save::{self, Save, SaveError};
use super::seed::Seed;

/// How much a player would miss a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Worth {
    /// A game that is over, or not begun.
    Nothing,
    /// A choice that is quickly made again.
    Preference,
    /// A game under way.
    Game,
    /// What took work to make, such as a deck or an account.
    Lasting,
}

pub trait Kept: Save {
    /// Its name in the store. One that ends in a full stop is the beginning of many.
    const KEY: &'static str = Self::KIND;

    /// One line, by which a player knows it again.
    fn describe(&self, lang: Lang) -> String;

    fn worth(&self) -> Worth;

    /// For a collection: all that this device has, and what another copy adds.
    fn merged(self, _other: Self) -> Option<Self> {
        None
    }
}

/// A game in progress.
pub trait Played: Kept {
    type LinkError: Send + Sync + 'static;

    /// The game that a link asks for, if it asks for one. `spare` serves when it has no seed.
    fn read_link(link: &Params, saved: Option<&Self>, spare: Seed) -> Result<Option<Self>, Self::LinkError>;

    fn explain(error: &Self::LinkError, lang: Lang) -> String;

    /// Whether the link leads to this very game, which then goes on.
    fn is_continued_by(&self, _link: &Params) -> bool {
        false
    }

    /// Whether this is `earlier`, as it stood or played on from there.
    fn contains(&self, earlier: &Self) -> bool;
}

/// Each game's route, and the formats of its saves.
pub type Formats = &'static [(&'static str, &'static [Format])];

/// A [`Kept`] type as functions on its stored text, so that those of all games fit one table.
#[derive(Clone, Copy)]
pub struct Format {
    key: &'static str,
    pub(crate) read: fn(&str, Lang) -> Result<Reading, SaveError>,
    pub(crate) merge: fn(&str, &str) -> Option<String>,
}

pub(crate) struct Reading {
    pub line: String,
    pub worth: Worth,
    /// The text in today's format, for telling whether two saves say the same.
    pub text: String,
}

impl Format {
    pub const fn of<T: Kept>() -> Format {
        Format {
            key: T::KEY,
            read: |text, lang| {
                let kept: T = save::decode(text)?;
                Ok(Reading { line: kept.describe(lang), worth: kept.worth(), text: save::encode(&kept) })
            },
            merge: |own, other| Some(save::encode(&save::decode::<T>(own).ok()?.merged(save::decode(other).ok()?)?)),
        }
    }

    pub(crate) fn owns(&self, name: &str) -> bool {
        name == self.key || (self.key.ends_with('.') && name.starts_with(self.key))
    }
}
