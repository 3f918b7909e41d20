//! Turns a device's location fixes into a position to play from and distance walked.

use crate::games::vasenjakt::geo::{LatLon, Metres, Moment};

const REACH: f64 = 20.0;
const MOST_EXTRA_REACH: f64 = 10.0;
const WORST_ACCURACY: f64 = 35.0;
/// A fix worse than this may be a stray, so it takes two in a row to make a step.
const TRUSTED_ACCURACY: f64 = 10.0;
const SHORTEST_STEP: f64 = 15.0;
const STEP_SECONDS: f64 = 10.0;
/// Speeds in km/h: the most a gap in the fixes earns, the most that counts at all, and the least of a vehicle.
const WALKING: f64 = 7.0;
const RUNNING: f64 = 15.0;
const RIDING: f64 = 25.0;
/// Faster than any train: the position jumped.
const JUMPING: f64 = 400.0;
const GAP_SECONDS: f64 = 60.0;
/// A longer silence earns nothing, because any journey averages walking speed if one waits long enough.
const LONGEST_GAP_SECONDS: f64 = 3600.0;
const STALE_SECONDS: f64 = 120.0;
const RIDE_LINGERS_SECONDS: f64 = 30.0;

/// One reading from the device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fix {
    pub at: LatLon,
    pub accuracy: Metres,
    pub time: Moment,
}

/// How far the position can be trusted. Only good reception lets the player spin and catch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Reception {
    #[default]
    Searching,
    Good,
    /// The device is only this sure.
    Rough(Metres),
    /// The device offers nothing but an old position.
    Stale,
    Riding,
}

/// Where the player is, and how far they reach from there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub at: LatLon,
    pub reach: Metres,
}

impl Standing {
    pub(super) fn new(at: LatLon, accuracy: Metres) -> Standing {
        Standing { at, reach: Metres(REACH + accuracy.0.min(MOST_EXTRA_REACH)) }
    }

    pub fn reaches(self, point: LatLon) -> bool {
        self.at.distance_to(point) <= self.reach
    }
}

/// The distance filter. Standing still and riding earn nothing.
#[derive(Clone, Debug, Default)]
pub struct Tracker {
    reception: Reception,
    standing: Option<Standing>,
    newest: Option<Moment>,
    last_good: Option<Fix>,
    /// Where the step now being taken began.
    step_start: Option<Fix>,
    step_is_doubted: bool,
    /// Where the stretch whose speed is now being measured began, and the one before it.
    laps: [Option<Fix>; 2],
    last_rode: Option<Moment>,
}

impl Tracker {
    /// Takes a fix that arrived at `now`, and returns the distance that it earns.
    pub fn take(&mut self, fix: Fix, now: Moment) -> Metres {
        // Receivers that have no position sometimes report 0, 0.
        if !fix.at.is_valid() || fix.at == (LatLon { lat: 0.0, lon: 0.0 }) || !(0.0..).contains(&fix.accuracy.0) {
            return Metres(0.0);
        }
        if self.newest.is_some_and(|newest| fix.time < newest && seconds(now, newest) > STEP_SECONDS)
            && seconds(fix.time, now).abs() < STEP_SECONDS
        {
            // The clock was set back. Without a fresh start every fix would be out of order.
            *self = Tracker::default();
        }
        let is_news = self.newest.is_none_or(|newest| fix.time > newest);
        // Old fixes that keep advancing come from a receiver whose clock differs from the device's.
        let is_stale = seconds(fix.time, now) > STALE_SECONDS && !(is_news && self.newest.is_some());
        let is_latest = is_news || self.newest == Some(fix.time);
        self.newest = self.newest.max(Some(fix.time));
        if !is_latest {
            return Metres(0.0);
        }
        self.reception = match fix.accuracy {
            _ if is_stale => Reception::Stale,
            accuracy if accuracy.0 > WORST_ACCURACY => Reception::Rough(accuracy),
            _ => Reception::Good,
        };
        // A poor fix is better than no map at all, but must not throw the avatar about.
        if self.reception == Reception::Good || self.last_good.is_none() {
            self.standing = Some(Standing::new(fix.at, fix.accuracy));
        }
        if self.reception != Reception::Good || !is_news {
            return Metres(0.0);
        }
        self.watch_speed(fix, now);
        let earned = self.step(fix);
        self.last_good = Some(fix);
        Metres(if self.reception(now) == Reception::Riding { 0.0 } else { earned })
    }

    /// The fixes have stopped, so the player may no longer be where they were.
    pub fn interrupt(&mut self) {
        self.reception = Reception::Searching;
    }

    pub fn standing(&self) -> Option<Standing> {
        self.standing
    }

    /// Silence does not spoil good reception: a device that lies still sends nothing.
    pub fn reception(&self, now: Moment) -> Reception {
        let rides = self.last_rode.is_some_and(|rode| (0.0..RIDE_LINGERS_SECONDS).contains(&seconds(rode, now)));
        if rides && self.reception == Reception::Good { Reception::Riding } else { self.reception }
    }

    /// Riding is two fast laps that lead somewhere. A stray fix makes two fast laps that lead back.
    fn watch_speed(&mut self, fix: Fix, now: Moment) {
        if let [Some(lap), before] = self.laps {
            if seconds(lap.time, fix.time) < STEP_SECONDS {
                return;
            }
            let is_fast = |from: Fix, to: Fix| {
                (RIDING..JUMPING).contains(&speed(from, to))
                    && from.at.distance_to(to.at).0 > 2.0 * (from.accuracy.0 + to.accuracy.0)
            };
            if before.is_some_and(|before| is_fast(before, lap) && is_fast(lap, fix) && is_fast(before, fix)) {
                self.last_rode = Some(now);
            }
        }
        self.laps = [Some(fix), self.laps[0]];
    }

    fn step(&mut self, fix: Fix) -> f64 {
        let start = *self.step_start.get_or_insert(fix);
        let (metres, taken) = (start.at.distance_to(fix.at).0, seconds(start.time, fix.time));
        // Indoors a position wanders by a few times its stated accuracy, so a step must be longer than that.
        let accuracy = start.accuracy.0.max(fix.accuracy.0);
        let is_step = metres >= SHORTEST_STEP.max(4.0 * accuracy - 5.0) && taken >= STEP_SECONDS;
        let silence = self.last_good.map_or(0.0, |last| seconds(last.time, fix.time));
        self.step_is_doubted = is_step && accuracy > TRUSTED_ACCURACY && !self.step_is_doubted;
        if !is_step || self.step_is_doubted {
            return 0.0;
        }
        self.step_start = Some(fix);
        // After a long wait in one place, even a leap averages a low speed. Its last seconds give it away.
        let lately = self.laps.into_iter().flatten().find(|lap| seconds(lap.time, fix.time) >= STEP_SECONDS);
        let is_leap = lately.is_some_and(|lap| {
            lap.at.distance_to(fix.at).0 - 2.0 * accuracy > RUNNING / 3.6 * seconds(lap.time, fix.time)
        });
        if is_leap || speed(start, fix) > RUNNING || silence > LONGEST_GAP_SECONDS {
            0.0
        } else if silence > GAP_SECONDS {
            metres.min(WALKING / 3.6 * taken)
        } else {
            metres
        }
    }
}

fn seconds(from: Moment, to: Moment) -> f64 {
    to.0.saturating_sub(from.0) as f64 / 1000.0
}

fn speed(from: Fix, to: Fix) -> f64 {
    from.at.distance_to(to.at).0 / seconds(from.time, to.time) * 3.6
}
