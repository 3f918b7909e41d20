//! Time passing. Waits count down by how far the clock has moved forward, and are never tied to a date.
//! A clock that is set back therefore makes no wait longer.

use super::state::Player;
use crate::games::vasenjakt::creature::Creature;
use crate::games::vasenjakt::geo::Moment;

/// A fainted creature is well again after 50 minutes.
pub(super) const RECOVERY_MS_PER_PERCENT: i64 = 30_000;

impl Player {
    /// Lets stops rest, creatures recover, catches expire and rivals move until `now`. Tells whether that is worth showing and saving.
    pub fn pass_time(&mut self, now: Moment) -> bool {
        let set_back = now < self.clock;
        let elapsed = self.elapsed(now);
        let yesterday = self.today();
        let before = std::mem::replace(&mut self.clock, now);
        let catches_expired = now != before && self.caught.expire(now);

        let were_resting = self.resting.len();
        self.resting.retain(|_, left| {
            *left -= elapsed;
            *left > 0
        });
        let recovered = self.recover(elapsed);
        let award_came = self.count_down_award(elapsed);
        let gyms_changed = self.let_rivals_move(before) || self.today() != yesterday;
        set_back || catches_expired || award_came || recovered || gyms_changed || self.resting.len() != were_resting
    }

    pub(super) fn elapsed(&self, now: Moment) -> i64 {
        now.0.saturating_sub(self.clock.0).max(0)
    }

    fn recover(&mut self, elapsed: i64) -> bool {
        if !self.creatures.iter().any(|creature| creature.is_hurt()) {
            self.recovery_ms = 0;
            return false;
        }
        let rested = self.recovery_ms.saturating_add(elapsed);
        self.recovery_ms = rested % RECOVERY_MS_PER_PERCENT;
        let gain = (rested / RECOVERY_MS_PER_PERCENT).min(Creature::FULL_HEALTH.into()) as u8;
        for creature in &mut self.creatures {
            creature.health = (creature.health + gain).min(Creature::FULL_HEALTH);
        }
        gain > 0
    }
}

impl Creature {
    /// Minutes until it is well without a potion.
    pub fn minutes_to_recover(self) -> u32 {
        (u32::from(Creature::FULL_HEALTH - self.health) * RECOVERY_MS_PER_PERCENT as u32).div_ceil(60_000)
    }
}
