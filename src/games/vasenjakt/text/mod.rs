//! Väsenjakt in Swedish and English.

mod account;
pub mod gyms;
mod lore;
mod player;
mod species;
pub mod world;

pub use account::account_error;
pub(crate) use account::problem;
pub use lore::lore;
pub(crate) use player::who;
pub use player::{amount, item_use, name_error, number, refusal, ware_name};
pub use species::{attacks, element_name, habitat_name, hours_name, rarity_name, species_name};
pub(super) mod throwing;
