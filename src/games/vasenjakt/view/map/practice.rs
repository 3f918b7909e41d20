//! A practice walk: by taps, by keys, or on an errand to something in the list.

use web_sys::KeyboardEvent;

use super::surroundings::Surroundings;
use crate::games::vasenjakt::geo::{LatLon, Metres};
use crate::games::vasenjakt::world::{Pace, StreetMap, StreetWalk};
use crate::shell::prelude::*;

/// How often the list, the eggs and the save catch up with the picture.
const SETTLE_MS: f64 = 400.0;
/// A slower frame than this, as after a spell in the background, does not make a longer stride.
const LONGEST_FRAME_MS: f64 = 1000.0;
/// An errand ends this far inside the reach circle, as a share of its radius.
const CLOSE_ENOUGH: f64 = 0.7;

#[derive(Default)]
struct Strides {
    last_frame: f64,
    last_settled: f64,
    unsettled: f64,
}

#[derive(Clone, Copy)]
pub struct Walker {
    around: Surroundings,
    pub pace: RwSignal<Pace>,
    /// Where a tap on the ground is leading.
    pub goal: RwSignal<Option<LatLon>>,
    walk: StoredValue<StreetWalk>,
    strides: StoredValue<Strides>,
    /// Whether the keys for up, right, down and left are down.
    keys: StoredValue<[bool; 4]>,
    frames: Timer,
}

impl Walker {
    pub fn new(around: Surroundings, start: LatLon) -> Walker {
        let walker = Walker {
            around,
            pace: RwSignal::default(),
            goal: RwSignal::new(None),
            walk: StoredValue::new(StreetWalk::new(start)),
            strides: StoredValue::default(),
            keys: StoredValue::default(),
            frames: Timer::new(),
        };
        let standing = Some(walker.walk.read_value().standing());
        around.standing.set(standing);
        around.drawn.set(standing);

        Effect::new(move || {
            if let Some(thing) = around.errand.get() {
                walker.goal.set(None);
                walker.steer(|walk, streets| walk.walk_to(thing.at(), streets));
            }
        });
        listen::on_game_key(move |event| untrack(|| around.is_in_play()) && walker.press(event, true));
        listen::on_window("keyup", move |event: &KeyboardEvent| _ = walker.press(event, false));
        // A key that is let go in another window sends nothing here.
        listen::on_window("blur", move |_: &web_sys::Event| {
            if walker.keys.get_value().contains(&true) {
                walker.halt();
            }
        });
        walker
    }

    pub fn walk_to(self, goal: LatLon) {
        self.around.errand.set(None);
        self.goal.set(Some(self.steer(|walk, streets| walk.walk_to(goal, streets))));
    }

    /// Says whether the key is one that walks.
    fn press(self, event: &KeyboardEvent, is_down: bool) -> bool {
        let codes = [["ArrowUp", "KeyW"], ["ArrowRight", "KeyD"], ["ArrowDown", "KeyS"], ["ArrowLeft", "KeyA"]];
        let Some(key) = codes.iter().position(|codes| codes.contains(&event.code().as_str())) else { return false };
        if std::mem::replace(&mut self.keys.write_value()[key], is_down) != is_down {
            let [up, right, down, left] = self.keys.get_value().map(f64::from);
            self.around.errand.set(None);
            self.goal.set(None);
            let bearing = (right - left).atan2(up - down).to_degrees() + self.around.up.get_untracked();
            self.steer(|walk, _| if (up, right) == (down, left) { walk.halt() } else { walk.head(bearing) });
        }
        true
    }

    fn steer<T>(self, change: impl FnOnce(&mut StreetWalk, &StreetMap) -> T) -> T {
        let (now, was_walking) = (clock::steady(), self.around.is_walking.get_untracked());
        if was_walking {
            // The old course holds up to this moment, however slow the frames are.
            self.advance(now);
        } else {
            self.strides.set_value(Strides { last_frame: now, last_settled: now, unsettled: 0.0 });
            self.around.is_walking.set(true);
            self.frames.each_frame(move |_| untrack(|| self.frame()));
        }
        change(&mut self.walk.write_value(), &self.around.loader.streets.read_value())
    }

    fn advance(self, now: f64) {
        let (mut strides, mut walk) = (self.strides.write_value(), self.walk.write_value());
        let seconds = (now - strides.last_frame).min(LONGEST_FRAME_MS) / 1000.0;
        walk.pace = self.pace.get_untracked();
        strides.unsettled += walk.advance(seconds, &self.around.loader.streets.read_value()).0;
        strides.last_frame = now;
    }

    fn frame(self) {
        let (around, now) = (self.around, clock::steady());
        if !around.is_in_play() || around.is_covered.get() {
            return self.halt();
        }
        self.advance(now);
        let (standing, has_arrived) = self.walk.with_value(|walk| (walk.standing(), walk.has_arrived()));
        around.drawn.set(Some(standing));
        let errand = around.errand.get_untracked();
        let reached =
            errand.filter(|thing| standing.at.distance_to(thing.at()).0 <= thing.reach(standing).0 * CLOSE_ENOUGH);
        if reached.is_some() || has_arrived {
            self.halt();
        } else if now - self.strides.read_value().last_settled >= SETTLE_MS {
            self.strides.write_value().last_settled = now;
            self.settle();
        }
        if let Some(thing) = reached {
            around.tap(&thing);
        }
    }

    fn halt(self) {
        self.frames.cancel();
        self.walk.update_value(StreetWalk::halt);
        self.keys.set_value([false; 4]);
        self.goal.set(None);
        self.around.errand.set(None);
        self.around.is_walking.set(false);
        self.settle();
    }

    fn settle(self) {
        let standing = self.walk.read_value().standing();
        let walked = Metres(std::mem::take(&mut self.strides.write_value().unsettled));
        self.around.standing.set(Some(standing));
        self.around.live.practise_to(standing.at, walked);
    }
}

/// The button that steps through the paces.
#[component]
pub fn PaceButton(pace: RwSignal<Pace>) -> impl IntoView {
    let name = move || match pace.get() {
        Pace::Walk => t("Gå", "Walk")(),
        Pace::Run => t("Spring", "Run")(),
        Pace::Dash => t("Rusa", "Dash")(),
    };
    let step = move |_| {
        pace.set(pace.get_untracked().next());
        sound::play(sound::TAP);
    };
    view! {
        <button class="button map-pace" data-repeats on:click=step>
            <Icon name=Signal::derive(move || if pace.get() == Pace::Walk { "footprints" } else { "zap" }) />
            <span>{t("Fart", "Speed")}" "<small>{name}</small></span>
        </button>
    }
}
