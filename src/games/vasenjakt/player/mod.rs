//! One player's progress, and every rule that changes it. A refused action changes nothing.
//!
//! Whether something is within reach is the world's question, asked before any of these rules.

mod avatar;
mod bag;
mod catching;
mod challenges;
mod checks;
mod clock;
mod collection;
mod egg;
mod experience;
mod gym_losses;
mod gym_record;
mod gyms;
mod hatching;
mod item;
mod news;
mod recent_catches;
mod refusal;
mod saved;
mod saved_gyms;
mod shop;
mod state;
mod stops;

pub use avatar::{Avatar, Look, NameError, Part};
pub use bag::Bag;
pub use catching::{Catch, Throw};
pub use challenges::{Challenge, Settlement};
pub use egg::{Egg, EggKind, Incubator};
pub use item::Item;
pub use news::News;
pub use refusal::Refusal;
pub use shop::Ware;
pub use state::{BookEntry, Player};
pub use stops::{Loot, STOP_REST_MS};

pub use super::creature::{Creature, CreatureId};
pub use super::level::Level;
