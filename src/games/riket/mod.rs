//! Riket: a text adventure against the clock.
//!
//! A [`session::Session`] is one game as a player meets it. The [`parser`] turns a typed line into commands,
//! the [`game`] answers each with events, and [`text`] tells the events in either language.
//! All of them read their names, map and habits from a [`kingdom`], and `making` checks and makes those.

/// An enum whose values have fixed ids, which name them in saves and in the files of the art.
macro_rules! enum_with_ids {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, strum::VariantArray)]
        pub enum $name {
            $($(#[$value_doc])* $value,)*
        }

        impl $name {
            pub const ALL: [$name; <$name as strum::EnumCount>::COUNT] = $crate::common::variants::all();

            pub fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }

            pub fn from_id(id: &str) -> Option<$name> {
                $name::ALL.into_iter().find(|value| value.id() == id)
            }
        }
    };
}

mod completion;
pub mod duel;
mod entry;
pub mod game;
mod kept;
pub mod kingdom;
mod link;
mod making;
pub mod notes;
pub mod parser;
mod save;
pub mod session;
pub mod text;
#[cfg(feature = "page")]
pub mod view;
mod words;
pub mod world;

pub(super) use kept::FORMATS;
