//! Sounds.

use yew::prelude::*;

use super::Store;
use super::effect::use_store_effect;
use crate::browser::sound::Speaker;
use crate::games::Mark;
use crate::records::GameResult;
use crate::store::common::Sound;

/// Plays each new sound that the state has. A browser that has no sound stays silent.
#[hook]
pub fn use_sound(store: &Store) {
    let speaker = use_mut_ref(Speaker::default);
    let play = move |sound: Sound| drop(speaker.borrow_mut().play(tune(sound)));
    use_store_effect(&store.common.effects.mark_sound, play.clone());
    use_store_effect(&store.common.effects.ending_sound, play);
}

/// An ending starts with a rest, which leaves room for the last mark's note.
const fn tune(sound: Sound) -> &'static [u16] {
    match sound {
        Sound::Mark(Mark::X) => &[523],
        Sound::Mark(Mark::O) => &[392],
        Sound::Ending(GameResult::Win) => &[0, 0, 523, 659, 784, 1047],
        Sound::Milestone => &[0, 0, 523, 659, 784, 1047, 0, 784, 1047, 0, 1319],
        Sound::Ending(GameResult::Draw) => &[0, 0, 440, 0, 440],
        Sound::Ending(GameResult::Loss) => &[0, 0, 392, 0, 311],
    }
}
