//! The three teams.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::common::variants::all;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Team {
    Oak,
    Aurora,
    Ember,
}

impl Team {
    pub const ALL: [Team; Team::COUNT] = all();

    /// The name of its emblem in `assets/vasenjakt/teams/`.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
