//! Eggs and incubators.

use strum::{EnumCount, VariantArray};

use crate::common::seed::Dice;
use crate::common::variants::all;
use crate::games::vasenjakt::species::Species;

/// How far an egg must be carried. Longer ones hold rarer and stronger creatures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum EggKind {
    Short,
    Medium,
    Long,
}

impl EggKind {
    pub const ALL: [EggKind; EggKind::COUNT] = all();

    pub fn km(self) -> u32 {
        [2, 3, 10][self as usize]
    }

    /// What hatching it gives.
    pub fn xp(self) -> u32 {
        [200, 300, 1000][self as usize]
    }

    pub(super) fn mm(self) -> u32 {
        self.km() * 1_000_000
    }

    pub(super) fn hatchling(self, dice: &mut Dice) -> (Species, u16) {
        let (weight_by_rarity, extra_strength) = match self {
            EggKind::Short => ([6, 1, 0], 5),
            EggKind::Medium => ([2, 6, 1], 10),
            EggKind::Long => ([0, 1, 6], 20),
        };
        let species = Species::draw(dice, |species| weight_by_rarity[species.rarity() as usize]);
        (species, species.born_strength(dice) + extra_strength)
    }
}

/// An egg, waiting or in an incubator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Egg {
    pub kind: EggKind,
    pub(super) walked_mm: u32,
}

impl Egg {
    /// Whole metres since it went into its incubator.
    pub fn metres_walked(self) -> u32 {
        self.walked_mm / 1000
    }
}

/// Holds one egg while it is walked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Incubator {
    /// How many eggs it has left to hatch, counting the one inside. None for the one that lasts.
    pub uses_left: Option<u8>,
    pub egg: Option<Egg>,
}

impl Incubator {
    pub(super) const LASTING: Incubator = Incubator { uses_left: None, egg: None };
    pub(super) const BOUGHT: Incubator = Incubator { uses_left: Some(3), egg: None };
}
