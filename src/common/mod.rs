//! What every game's rules share: languages, seeds, links and saves. Nothing here knows a browser.

pub mod backup;
pub mod lang;
pub mod link;
pub mod save;
pub mod seed;
pub mod settings;
pub(crate) mod variants;
