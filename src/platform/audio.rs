//! Short synthesised sounds, so that the site needs no audio files.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy)]
pub enum Wave {
    Soft,
    Bright,
    Harsh,
}

/// One tone that glides between two pitches and fades out. Times are in milliseconds.
#[derive(Clone, Copy)]
pub struct Tone {
    pub wave: Wave,
    pub start: u16,
    pub length: u16,
    pub hertz: (f32, f32),
}

impl Tone {
    pub const fn note(start: u16, length: u16, hertz: f32) -> Tone {
        Tone { wave: Wave::Bright, start, length, hertz: (hertz, hertz) }
    }

    pub const fn glide(wave: Wave, start: u16, length: u16, from: f32, to: f32) -> Tone {
        Tone { wave, start, length, hertz: (from, to) }
    }
}

thread_local! {
    static SPEAKER: RefCell<(Option<AudioContext>, Option<Timeout>)> = const { RefCell::new((None, None)) };
}

pub fn is_open() -> bool {
    SPEAKER.with_borrow(|(context, _)| context.is_some())
}

/// Plays the tones, or nothing where there is no audio.
pub fn play(tones: &[Tone]) {
    SPEAKER.with_borrow_mut(|(context, rest)| {
        *context = context.take().or_else(|| AudioContext::new().ok());
        let Some(context) = context.clone() else { return };
        let _ = context.resume();
        let _ = tones.iter().try_for_each(|tone| schedule(&context, tone));
        // A running context keeps the processor awake even in silence.
        *rest = Some(Timeout::new(3_000, move || drop(context.suspend())));
    });
}

fn schedule(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(tone.start) / 1000.0;
    let end = start + f64::from(tone.length) / 1000.0;
    let (shape, volume) = match tone.wave {
        Wave::Soft => (OscillatorType::Sine, 0.25),
        Wave::Bright => (OscillatorType::Triangle, 0.18),
        Wave::Harsh => (OscillatorType::Sawtooth, 0.07),
    };
    let oscillator = context.create_oscillator()?;
    oscillator.set_type(shape);
    oscillator
        .frequency()
        .set_value_at_time(tone.hertz.0, start)?
        .exponential_ramp_to_value_at_time(tone.hertz.1, end)?;
    let envelope = context.create_gain()?;
    envelope
        .gain()
        .set_value_at_time(0.0, start)?
        .linear_ramp_to_value_at_time(volume, start + 0.008)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
