//! Memory: find the pairs.

pub mod computer;
pub mod deck;
mod kept;
pub mod link;
pub mod records;
pub mod rules;
mod saves;
pub mod text;
#[cfg(feature = "page")]
pub mod view;

pub(super) use kept::FORMATS;
