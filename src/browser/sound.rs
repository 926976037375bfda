//! Quiet notes, made with Web Audio.

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::ignore;

/// Seconds from one note to the next, and for one to die away.
const BEAT: f64 = 0.11;
const DECAY: f64 = 0.3;
const VOLUME: f32 = 0.09;
/// Longer than any tune. A context that is left running keeps the device's audio awake.
const IDLE_MS: u32 = 2_000;

/// It asks the browser for sound only when the first tune is played.
#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    idle_timer: Option<Timeout>,
}

impl Speaker {
    /// Plays one pitch to a beat, in hertz. A pitch of 0 is a rest.
    pub fn play(&mut self, tune: &[u16]) -> Result<(), JsValue> {
        let context = self.context.clone().map_or_else(AudioContext::new, Ok)?;
        self.context = Some(context.clone());
        ignore(context.resume());
        let idle_context = context.clone();
        self.idle_timer = Some(Timeout::new(IDLE_MS, move || ignore(idle_context.suspend())));

        let start = context.current_time();
        for (beat, &pitch) in (0..).zip(tune).filter(|&(_, &pitch)| pitch > 0) {
            play_note(&context, pitch, start + BEAT * f64::from(beat))?;
        }
        Ok(())
    }
}

fn play_note(context: &AudioContext, pitch: u16, start: f64) -> Result<(), JsValue> {
    let (tone, fader) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value_at_time(pitch.into(), start)?;
    fader.gain().set_value_at_time(VOLUME, start)?;
    fader.gain().exponential_ramp_to_value_at_time(VOLUME / 200.0, start + DECAY)?;
    tone.connect_with_audio_node(&fader)?;
    fader.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + DECAY)
}
