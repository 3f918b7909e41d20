//! What a battle sounds like.

use crate::games::vasenjakt::battle::{Attack, Hit, Side};
use crate::games::vasenjakt::species::Element;
use crate::shell::sound::Tone;
use crate::shell::sound::Wave::{Bright, Harsh, Soft};

pub const WARNING: &[Tone] = &[Tone::note(0, 90, 1175.0), Tone::note(120, 90, 1175.0)];
pub const JUMP: &[Tone] = &[Tone::glide(Soft, 0, 150, 300.0, 900.0)];
pub const FAINT: &[Tone] = &[Tone::glide(Bright, 120, 380, 620.0, 110.0), Tone::glide(Soft, 440, 140, 130.0, 50.0)];
/// After the fall.
pub const FANFARE: &[Tone] = &[
    Tone::note(520, 110, 523.0),
    Tone::note(630, 110, 659.0),
    Tone::note(740, 110, 784.0),
    Tone::note(850, 240, 1047.0),
    Tone::note(1080, 110, 784.0),
    Tone::note(1190, 600, 1047.0),
    Tone::note(1190, 600, 659.0),
];
pub const DEFEAT: &[Tone] = &[Tone::note(650, 220, 392.0), Tone::note(850, 220, 330.0), Tone::note(1050, 500, 262.0)];

const JAB: Tone = Tone::glide(Soft, 0, 90, 420.0, 130.0);
const HURT: Tone = Tone::glide(Soft, 0, 200, 170.0, 60.0);
const WHIFF: Tone = Tone::glide(Soft, 0, 110, 900.0, 500.0);
const CHARGE: Tone = Tone::glide(Harsh, 0, 240, 200.0, 1300.0);
const BOOM: Tone = Tone::glide(Soft, 240, 480, 220.0, 40.0);

/// A rustle, two drops, a knock, a crackle, a hoot or a whistle.
fn voice(element: Element) -> [Tone; 2] {
    let both = |wave, [start, length]: [u16; 2], first: (f32, f32), second: (f32, f32)| {
        [Tone::glide(wave, 0, length, first.0, first.1), Tone::glide(wave, start, length, second.0, second.1)]
    };
    match element {
        Element::Forest => both(Harsh, [55, 45], (2400.0, 1500.0), (2900.0, 1700.0)),
        Element::Water => both(Soft, [80, 70], (500.0, 1300.0), (700.0, 1700.0)),
        Element::Stone => both(Bright, [70, 55], (240.0, 110.0), (190.0, 90.0)),
        Element::Fire => both(Harsh, [40, 150], (110.0, 420.0), (700.0, 160.0)),
        Element::Night => both(Soft, [90, 170], (622.0, 587.0), (440.0, 415.0)),
        Element::Wind => both(Soft, [110, 130], (800.0, 1900.0), (1900.0, 1100.0)),
    }
}

/// A special attack winds up, booms, and has its type's voice three times, each higher than the last.
pub fn blow(hit: Hit, element: Element) -> Vec<Tone> {
    let echo = |(delay, pitch): (u16, f32)| {
        voice(element).map(|Tone { wave, start, length, hertz: (from, to) }| {
            Tone::glide(wave, start + delay, length, from * pitch, to * pitch)
        })
    };
    match hit.attack {
        _ if hit.dodged => vec![WHIFF],
        Attack::Basic => [if hit.by == Side::Player { JAB } else { HURT }].into_iter().chain(voice(element)).collect(),
        Attack::Special => {
            [CHARGE, BOOM].into_iter().chain([(240, 0.8), (400, 1.0), (560, 1.25)].into_iter().flat_map(echo)).collect()
        }
    }
}
