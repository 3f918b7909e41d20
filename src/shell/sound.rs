//! The sounds that the games share. All obey the sound switch.

use leptos::prelude::*;

use super::settings;
pub use crate::platform::audio::{Tone, Wave};
use crate::platform::{audio, listen};

pub const TAP: &[Tone] = &[Tone::glide(Wave::Soft, 0, 70, 520.0, 760.0)];
pub const THUD: &[Tone] = &[Tone::glide(Wave::Soft, 0, 110, 260.0, 90.0), Tone::note(0, 25, 900.0)];
pub const GOOD: &[Tone] = &[Tone::note(0, 120, 659.0), Tone::note(90, 220, 988.0)];
pub const BAD: &[Tone] = &[Tone::glide(Wave::Bright, 0, 200, 240.0, 170.0)];
pub const WIN: &[Tone] = &[
    Tone::note(0, 160, 523.0),
    Tone::note(120, 160, 659.0),
    Tone::note(240, 160, 784.0),
    Tone::note(360, 450, 1047.0),
];
pub const LOSE: &[Tone] = &[Tone::note(0, 220, 392.0), Tone::note(180, 220, 330.0), Tone::note(360, 420, 262.0)];

/// Opening the audio device takes tens of milliseconds, so it is done at the first sign of a player and not in the answer to a move.
pub(super) fn prepare() {
    let is_ready = RwSignal::new(false);
    // The listeners go once they are done, since each one delays every touch.
    Effect::new(move || {
        if is_ready.get() || !settings::current().sound {
            return;
        }
        for event in ["pointermove", "pointerdown", "keydown"] {
            listen::on_window(event, |_: &web_sys::Event| {
                if !audio::is_open() {
                    play(&[]);
                }
            });
        }
        // Safari lets sound start only as a finger lifts.
        listen::on_window("pointerup", move |_: &web_sys::Event| {
            play(&[]);
            is_ready.set(true);
        });
    });
}

pub fn play(tones: &[Tone]) {
    if untrack(settings::current).sound {
        audio::play(tones);
    }
}
