//! Speech, with the device's own voices. Any other voice would send the words to a server.

use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisErrorCode, SpeechSynthesisErrorEvent};
use web_sys::{SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::store::Language;
use crate::text::Voice;

/// A little slower than usual, for children.
const RATE: f32 = 0.9;

// `web_sys` would panic if this threw, whereas `catch` returns an error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = speechSynthesis, js_name = speak)]
    fn start_speaking(utterance: &SpeechSynthesisUtterance) -> Result<(), JsValue>;
}

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

/// The best voice for `language`. The list may be empty for a moment after it is first asked for.
pub fn voice_for(language: Language) -> Option<SpeechSynthesisVoice> {
    let tags = window().navigator().languages();
    let tags: Vec<String> = tags.iter().filter_map(|tag| tag.as_string()).collect();
    let voices =
        synthesis()?.get_voices().to_vec().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    let ranked = voices.filter_map(|voice| Some((describe(&voice).rank(language, &tags)?, voice)));
    ranked.min_by(|a, b| a.0.cmp(&b.0)).map(|(_, voice)| voice)
}

fn describe(voice: &SpeechSynthesisVoice) -> Voice {
    Voice {
        name: voice.name(),
        tag: voice.lang(),
        is_local: voice.local_service(),
        is_default: voice.default(),
    }
}

/// Says `text` after whatever is being said. `on_failure` is called if the voice does not work.
pub fn speak(
    text: &str,
    voice: &SpeechSynthesisVoice,
    on_failure: impl FnOnce() + 'static,
) -> Result<(), JsValue> {
    use SpeechSynthesisErrorCode::*;
    let utterance = SpeechSynthesisUtterance::new_with_text(text)?;
    utterance.set_voice(Some(voice));
    utterance.set_lang(&voice.lang());
    utterance.set_rate(RATE);
    // Speech that is stopped, or not allowed before the first tap, is no failure of the voice.
    let on_error = move |event: SpeechSynthesisErrorEvent| {
        if matches!(
            event.error(),
            AudioHardware
                | SynthesisUnavailable
                | SynthesisFailed
                | LanguageUnavailable
                | VoiceUnavailable
        ) {
            on_failure();
        }
    };
    utterance.set_onerror(Some(Closure::once_into_js(on_error).unchecked_ref()));
    start_speaking(&utterance)
}

pub fn stop() {
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}
