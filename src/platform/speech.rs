//! Reading aloud. Only voices on the device are used: any other would send the words to a server.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::listen;

/// Belongs to a view, and falls silent with it.
#[derive(Clone, Copy)]
pub struct Voices {
    /// A browser finds its voices some time after they are first asked for.
    changed: Trigger,
}

impl Voices {
    pub fn new() -> Voices {
        let changed = Trigger::new();
        if let Some(speech) = speech() {
            speech.get_voices();
            listen::on(&speech, "voiceschanged", move |_: &web_sys::Event| changed.notify());
        }
        on_cleanup(|| speech().iter().for_each(SpeechSynthesis::cancel));
        Voices { changed }
    }

    pub fn speaks(self, language: &str) -> bool {
        self.changed.track();
        voice(language).is_some()
    }

    /// After what is being said, or with `interrupts` in its place.
    pub fn say(self, text: &str, language: &str, interrupts: bool) -> Option<()> {
        let (speech, voice, words) = (speech()?, voice(language)?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
        words.set_voice(Some(&voice));
        words.set_lang(&voice.lang());
        if interrupts {
            speech.cancel();
        }
        speech.speak(&words);
        Some(())
    }
}

fn speech() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|speech| speech.is_truthy())
}

fn voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let fits =
        |voice: &SpeechSynthesisVoice| voice.local_service() && voice.lang().split(['-', '_']).next() == Some(language);
    let voices = speech()?.get_voices().to_vec().into_iter().map(JsCast::unchecked_into);
    voices.filter(fits).min_by_key(|voice| !voice.default())
}
