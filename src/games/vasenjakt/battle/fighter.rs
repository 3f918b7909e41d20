//! One creature in a battle.

use super::matchup::Matchup;
use crate::games::vasenjakt::species::Species;

/// Added to every strength, so that a weak creature is still worth bringing.
const FOOTING: u32 = 40;
/// Steps of steady basic attacks that an even duel lasts.
const DUEL_STEPS: u32 = 360;
/// Steps of basic attacks that fill the meter.
pub(super) const FULL_METER: u32 = 70;

/// A creature as it fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub species: Species,
    pub strength: u16,
    points: u32,
    pub(super) meter: u32,
}

impl Fighter {
    /// `health` is in percent.
    pub fn new(species: Species, strength: u16, health: u8) -> Fighter {
        let mut fighter = Fighter { species, strength, points: 0, meter: 0 };
        fighter.points = fighter.full_points() * u32::from(health.min(100)) / 100;
        fighter
    }

    /// In percent, and 0 only when it has fainted.
    pub fn health(self) -> u8 {
        (self.points * 100).div_ceil(self.full_points()) as u8
    }

    pub fn has_fainted(self) -> bool {
        self.points == 0
    }

    /// How full the blue meter is, in percent.
    pub fn meter(self) -> u8 {
        (self.meter * 100 / FULL_METER) as u8
    }

    pub fn has_special(self) -> bool {
        self.meter == FULL_METER
    }

    pub fn against(self, other: Fighter) -> Matchup {
        Matchup::of(self.species.element(), other.species.element())
    }

    /// A measure for comparing fighters: the points it takes from `other` while it loses its own.
    pub fn worth_against(self, other: Fighter) -> u32 {
        self.points * self.damage(other, DUEL_STEPS) / other.against(self).percent()
    }

    /// Steps from one basic attack to the next.
    pub(super) fn swing(self) -> u32 {
        build(self.species).swing
    }

    /// The damage of an attack that is worth this many steps. Slow species hit as much harder as they are slower.
    pub(super) fn damage(self, other: Fighter, steps: u32) -> u32 {
        let force = build(self.species).force * (u32::from(self.strength) + FOOTING) / 10;
        force * steps * self.against(other).percent() / (100 * DUEL_STEPS)
    }

    pub(super) fn suffer(&mut self, damage: u32) {
        self.points = self.points.saturating_sub(damage);
    }

    fn full_points(self) -> u32 {
        build(self.species).vigour * (u32::from(self.strength) + FOOTING) / 10
    }
}

/// How a species fights. Vigour times force is near 10,000 for all, and a little more for the rare.
struct Build {
    vigour: u32,
    force: u32,
    swing: u32,
}

fn build(species: Species) -> Build {
    let (vigour, force, swing) = match species {
        Species::Skogsra => (94, 112, 8),
        Species::Mossvatte => (112, 89, 10),
        Species::Askfru => (116, 88, 11),
        Species::Skvader => (88, 113, 8),
        Species::Gloso => (100, 102, 11),
        Species::Nacken => (90, 114, 9),
        Species::Backahast => (100, 100, 10),
        Species::Storsjoodjur => (122, 84, 12),
        Species::Kraken => (110, 95, 12),
        Species::Havsfru => (96, 104, 9),
        Species::Bergtroll => (118, 85, 12),
        Species::Jatte => (108, 95, 13),
        Species::Dvarg => (98, 104, 11),
        Species::Gardstomte => (104, 96, 9),
        Species::Lindorm => (102, 103, 10),
        Species::Lyktgubbe => (90, 111, 8),
        Species::Flogdrake => (92, 111, 11),
        Species::Gullinkambe => (96, 106, 8),
        Species::Solvarg => (88, 119, 9),
        Species::Julbock => (108, 93, 10),
        Species::Mara => (94, 109, 9),
        Species::Nattramn => (86, 119, 8),
        Species::Kyrkogrim => (118, 89, 10),
        Species::Bjara => (106, 94, 8),
        Species::Gast => (98, 102, 11),
        Species::Alva => (86, 116, 8),
        Species::Ratatosk => (92, 109, 7),
        Species::Sleipner => (100, 105, 7),
        Species::Hrasvelg => (96, 106, 10),
        Species::Rimturs => (120, 85, 13),
    };
    Build { vigour, force, swing }
}
