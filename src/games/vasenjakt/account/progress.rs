//! What an account holds: one player for real walks and another for practice. Nothing passes between them.

use serde::{Deserialize, Serialize};

use crate::common::save::{Save, SaveError};
use crate::games::vasenjakt::geo::Moment;
use crate::games::vasenjakt::player::Player;

/// Safari may delete a site's storage after seven days without a visit.
const EXPORT_REMINDER_MS: u64 = 7 * 24 * 3_600_000;
/// Less than this is quickly earned again.
const XP_WORTH_KEEPING: u32 = 3000;

/// How the avatar moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// By the device's location.
    #[default]
    Walk,
    /// By taps and keys.
    Practice,
}

impl Mode {
    pub fn other(self) -> Mode {
        if self == Mode::Walk { Mode::Practice } else { Mode::Walk }
    }
}

/// Both players. One is absent until its mode has been started.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The mode that was played last.
    pub mode: Mode,
    /// When the account was last exported.
    pub exported: Option<Moment>,
    players: [Option<Player>; 2],
}

impl Progress {
    pub fn player(&self, mode: Mode) -> Option<&Player> {
        self.players[mode as usize].as_ref()
    }

    pub fn set_player(&mut self, mode: Mode, player: Player) {
        self.players[mode as usize] = Some(player);
    }

    /// Whether to remind the player to export.
    pub fn is_export_due(&self, now: Moment) -> bool {
        self.players.iter().flatten().any(|player| player.xp() >= XP_WORTH_KEEPING)
            && self.exported.is_none_or(|then| now.0.abs_diff(then.0) > EXPORT_REMINDER_MS)
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedProgress {
    practising: bool,
    exported: Option<i64>,
    walk: Option<<Player as Save>::Saved>,
    practice: Option<<Player as Save>::Saved>,
}

impl Save for Progress {
    const KIND: &'static str = "vasenjakt-progress";
    /// The players are stored inside, so the two formats change together.
    const VERSION: u32 = Player::VERSION;
    type Saved = SavedProgress;

    fn to_saved(&self) -> SavedProgress {
        SavedProgress {
            practising: self.mode == Mode::Practice,
            exported: self.exported.map(|moment| moment.0),
            walk: self.player(Mode::Walk).map(Player::to_saved),
            practice: self.player(Mode::Practice).map(Player::to_saved),
        }
    }

    fn from_saved(saved: SavedProgress) -> Result<Progress, SaveError> {
        let open = |player: Option<_>| player.map(Player::from_saved).transpose();
        Ok(Progress {
            mode: if saved.practising { Mode::Practice } else { Mode::Walk },
            exported: saved.exported.map(Moment),
            players: [open(saved.walk)?, open(saved.practice)?],
        })
    }
}
