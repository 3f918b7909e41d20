//! The rules: one game from the first second to the wedding.

mod actions;
mod allowed;
mod command;
mod contest;
mod event;
mod life;
mod state;
mod time;

pub use command::{Act, Command, Target, Topic};
pub use event::{Event, Refusal, Scene, Standing, Wedding};
pub use state::{Clock, Contest, GAME_SECONDS, Game, HOURGLASS_SECONDS, Play, ROBINS_SITE, TURN_SECONDS};
