//! Why something cannot be done at a gym.

/// Why something cannot be done at a gym.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GymRefusal {
    LevelTooLow {
        xp_left: u32,
    },
    TooFar {
        metres: u32,
    },
    NoTeam,
    TeamChosen,
    /// A party is one to six different creatures.
    BadParty,
    NoSuchCreature,
    Fainted,
    Defending,
    LastCreature,
    OtherTeam,
    HasDefender,
    AlreadySettled,
    NoGymsHeld,
    AwardWaits {
        left_ms: i64,
    },
    NoSuchFriend,
}
