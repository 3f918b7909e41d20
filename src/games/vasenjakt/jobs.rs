//! The heavy work that the page hands to its worker.

use serde::{Deserialize, Serialize};

use super::account::Challenge;
use super::world::MapJob;

/// Each job gets one reply.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Stretches a password or a recovery code. The reply is a `Proof`.
    Stretch(Challenge),
    /// The reply is a `MapReply`.
    Map(MapJob),
}
