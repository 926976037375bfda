//! Quiet sounds, made with Web Audio.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;

use super::js;
use crate::games::Mark;
use crate::store::Sound;

/// Seconds from one note to the next, and for one to die away.
const BEAT: f64 = 0.11;
const DECAY: f64 = 0.3;
const VOLUME: f64 = 0.09;

/// It asks the browser for sound only when the first is played.
#[derive(Default)]
pub struct Speaker(OnceCell<JsValue>);

impl Speaker {
    /// A browser that has no sound, or refuses it, stays silent.
    pub fn play(&self, sound: Sound) -> Result<(), JsValue> {
        // In hertz. An ending starts with a rest, which leaves room for the last mark's note.
        let notes: &[u16] = match sound {
            Sound::Mark(Mark::X) => &[523],
            Sound::Mark(Mark::O) => &[392],
            Sound::Win => &[0, 0, 523, 659, 784, 1047],
            Sound::Draw => &[0, 0, 440, 0, 440],
            Sound::Loss => &[0, 0, 392, 0, 311],
        };
        let make = || js::construct(&js::global("AudioContext"), &[]).unwrap_or_default();
        let context = self.0.get_or_init(make);
        if js::get(context, "state") != "running" {
            // It rejects until the player has touched the page, and that is no fault.
            js::call(&js::call(context, "resume", &[])?, "catch", &[&js::global("Boolean")])?;
        }
        let mut start = js::get(context, "currentTime").as_f64().unwrap_or(0.0);
        for &pitch in notes {
            if pitch > 0 {
                note(context, pitch, start)?;
            }
            start += BEAT;
        }
        Ok(())
    }
}

fn note(context: &JsValue, pitch: u16, start: f64) -> Result<JsValue, JsValue> {
    let (tone, fader) =
        (js::call(context, "createOscillator", &[])?, js::call(context, "createGain", &[])?);
    let (begins, ends, gain) = (start.into(), (start + DECAY).into(), js::get(&fader, "gain"));
    js::call(&js::get(&tone, "frequency"), "setValueAtTime", &[&pitch.into(), &begins])?;
    js::call(&gain, "setValueAtTime", &[&VOLUME.into(), &begins])?;
    js::call(&gain, "exponentialRampToValueAtTime", &[&(VOLUME / 200.0).into(), &ends])?;
    js::call(&tone, "connect", &[&fader])?;
    js::call(&fader, "connect", &[&js::get(context, "destination")])?;
    js::call(&tone, "start", &[&begins])?;
    js::call(&tone, "stop", &[&ends])
}
