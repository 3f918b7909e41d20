//! Runs a battle in real time, and turns its events into sound and motion.

use super::visit::{Step, Visit};
use crate::games::vasenjakt::battle::{Attack, Battle, Event, Fighter, Hit, Move, Outcome, Pace, Side};
use crate::games::vasenjakt::player::Challenge;
use crate::games::vasenjakt::preferences::BattlePace;
use crate::games::vasenjakt::text;
use crate::shell::pause;
use crate::shell::prelude::*;
use crate::shell::sound::{Tone, Wave};

/// Time to see the last creature faint, and to stop tapping before buttons appear under the finger.
const LAST_LOOK_MS: u32 = 1_500;
const BLOWS_SHOWN: usize = 4;

const JAB: &[Tone] = &[Tone::glide(Wave::Soft, 0, 90, 420.0, 130.0), Tone::glide(Wave::Harsh, 0, 45, 900.0, 400.0)];
const BLAST: &[Tone] = &[
    Tone::glide(Wave::Harsh, 0, 140, 300.0, 1300.0),
    Tone::glide(Wave::Soft, 110, 420, 220.0, 45.0),
    Tone::glide(Wave::Harsh, 110, 320, 180.0, 50.0),
];
const HURT: &[Tone] = &[Tone::glide(Wave::Soft, 0, 200, 170.0, 60.0), Tone::glide(Wave::Harsh, 0, 150, 130.0, 70.0)];
const WARNING: &[Tone] = &[Tone::note(0, 90, 1175.0), Tone::note(120, 90, 1175.0)];
const JUMP: &[Tone] = &[Tone::glide(Wave::Soft, 0, 150, 300.0, 900.0)];
const FAINT: &[Tone] = &[Tone::glide(Wave::Bright, 120, 520, 620.0, 110.0)];

/// One battle on the screen.
#[derive(Clone, Copy)]
pub struct LiveBattle {
    pub challenge: RwSignal<Challenge>,
    pub pace: RwSignal<Pace>,
    pub paused: RwSignal<bool>,
    /// The latest hits, each with a number of its own.
    pub blows: RwSignal<Vec<(u32, Hit)>>,
    /// The latest event that is worth words.
    pub remark: RwSignal<Option<Event>>,
    visit: Visit,
    moves: StoredValue<Vec<Move>>,
    jumps_left: StoredValue<bool>,
    ending: Timer,
}

impl LiveBattle {
    pub fn begin(visit: Visit, challenge: Challenge) -> LiveBattle {
        let fight = LiveBattle {
            challenge: RwSignal::new(challenge),
            pace: saved_pace(),
            paused: RwSignal::new(false),
            blows: RwSignal::new(Vec::new()),
            remark: RwSignal::new(None),
            visit,
            moves: StoredValue::new(Vec::new()),
            jumps_left: StoredValue::new(true),
            ending: Timer::new(),
        };
        let (steps, is_over) = (Timer::new(), fight.watch(|battle| battle.outcome().is_some()));
        let is_paused = pause::is_paused();
        back::closes(move || fight.pause());
        // Nobody comes back to the page ready to dodge.
        let visible = listen::page_visible();
        Effect::new(move || {
            if !visible.get() {
                fight.pause();
            }
        });
        Effect::new(move || {
            if is_paused.get() || is_over.get() {
                steps.cancel();
            } else {
                // One step a tick, never several: a slow device gives a slower battle, not an unfair one.
                steps.every(fight.pace.get().step_ms(), move || fight.step());
            }
        });
        fight
    }

    /// Follows one thing about the battle.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Battle) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| part(self.challenge.read().battle()))
    }

    pub fn fighter(self, side: Side) -> Memo<Fighter> {
        self.watch(move |battle| battle.fighter(side))
    }

    pub fn has_special(self) -> bool {
        self.challenge.read_untracked().battle().fighter(Side::Player).has_special()
    }

    pub fn ask(self, asked: Move) {
        self.moves.write_value().push(asked);
    }

    pub fn dodge(self, left: bool) {
        self.jumps_left.set_value(left);
        self.ask(Move::Dodge);
    }

    pub fn pause(self) {
        self.paused.set(self.challenge.read_untracked().battle().outcome().is_none());
    }

    pub fn leave(self) {
        self.visit.attempt(|player, _| player.settle(&self.challenge.read_untracked()));
        self.visit.go(Step::Hall);
    }

    fn step(self) {
        let moves = std::mem::take(&mut *self.moves.write_value());
        let events = self.challenge.write().step(&moves);
        for event in events {
            if !matches!(event, Event::Warning(_)) && text::gyms::commentary(event, Lang::En).is_some() {
                self.remark.set(Some(event));
            }
            self.show(event);
        }
    }

    fn show(self, event: Event) {
        match event {
            Event::Entered(side, _) => act(side, "enter", sound::TAP),
            Event::Warning(_) => sound::play(WARNING),
            Event::Jumped => {
                act(Side::Player, if self.jumps_left.get_value() { "jump-left" } else { "jump-right" }, JUMP)
            }
            Event::Hit(hit) => self.strike(hit),
            Event::MeterFull => sound::play(sound::GOOD),
            Event::Fainted(..) => sound::play(FAINT),
            Event::Ended(outcome) => self.end(outcome),
        }
    }

    fn strike(self, hit: Hit) {
        self.blows.update(|blows| {
            blows.push((blows.last().map_or(0, |(number, _)| number + 1), hit));
            blows.drain(..blows.len().saturating_sub(BLOWS_SHOWN));
        });
        let (victim, tones) = match (hit.by, hit.attack) {
            (Side::Defender, _) if hit.dodged => (None, sound::TAP),
            (Side::Defender, _) => (Some(Side::Player), HURT),
            (Side::Player, Attack::Basic) => (Some(Side::Defender), JAB),
            (Side::Player, Attack::Special) => (Some(Side::Defender), BLAST),
        };
        act(hit.by, "lunge", tones);
        if let Some(victim) = victim {
            dom::play_motion(&format!("{} .body", actor(victim)), "reel");
            if victim == Side::Player || hit.attack == Attack::Special {
                dom::play_motion(".battle-floor", "quake");
            }
        }
    }

    /// The result is saved at once, so that a reload during the last look loses nothing.
    fn end(self, outcome: Outcome) {
        let challenge = self.challenge.get_untracked();
        let settlement = self.visit.attempt(|player, _| player.settle(&challenge));
        self.ending.after(LAST_LOOK_MS, move || {
            sound::play(if outcome == Outcome::Won { sound::WIN } else { sound::LOSE });
            let friendly = challenge.is_friendly();
            self.visit.go(settlement.map_or(Step::Hall, |settlement| Step::Outcome { settlement, friendly }));
        });
    }
}

fn actor(side: Side) -> &'static str {
    match side {
        Side::Player => ".actor.own",
        Side::Defender => ".actor.foe",
    }
}

fn act(side: Side, motion: &str, tones: &[Tone]) {
    dom::play_motion(actor(side), motion);
    sound::play(tones);
}

pub fn saved_pace() -> RwSignal<Pace> {
    RwSignal::new(saves::load().map_or(Pace::Normal, |BattlePace(pace)| pace))
}

pub fn pace_switch(pace: RwSignal<Pace>) -> AnyView {
    let change = move |slow| {
        pace.set(if slow { Pace::Slow } else { Pace::Normal });
        saves::store(&BattlePace(pace.get_untracked()));
    };
    view! {
        <Switch
            label=t("Lugnare takt", "Slower pace")
            value=Signal::derive(move || pace.get() == Pace::Slow)
            on_change=change
        />
    }
    .into_any()
}
