//! Read aloud.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

use super::Store;
use crate::browser::speech;
use crate::store::{Event, Language, say, selectors};
use crate::text::Words;

/// How long the browser gets to list its voices.
const VOICES_WAIT: Duration = Duration::from_millis(1_500);

/// Speaks each sentence once. New ones wait their turn, unless the player has acted since.
#[hook]
pub fn use_speech(store: &Store, words: Option<Rc<Words>>) {
    let (dispatcher, serial) = (store.dispatcher(), store.common.notices.serial());
    // The sentences of the last render, and the serial number of the action that they followed.
    let last = use_mut_ref(|| (selectors::words_to_speak(store).map(|_| Vec::new()), serial));
    // A cancellation flag, shared with each sentence that is still waiting for a voice.
    let is_wanted = use_mut_ref(|| Rc::new(Cell::new(true)));
    use_effect_with((selectors::words_to_speak(store), words), move |(msgs, words)| {
        let Some(words) = words else { return };
        let (before, serial_before) = last.replace((msgs.clone(), serial));
        if before.is_some() && (serial != serial_before || msgs.is_none()) {
            speech::stop();
            is_wanted.replace(Rc::new(Cell::new(true))).set(false);
        }
        let news = match (before, msgs.clone()) {
            (_, None) => Vec::new(),
            (None, Some(msgs)) if msgs.is_empty() => vec![say::reading_aloud()],
            (before, Some(mut msgs)) => {
                msgs.retain(|msg| {
                    serial != serial_before || !before.iter().flatten().any(|it| it == msg)
                });
                msgs
            }
        };
        if !news.is_empty() {
            let on_failure =
                Callback::from(move |()| dispatcher.dispatch(Event::VoiceMissing.into()));
            spawn_local(speak(
                words.say_all(&news, " "),
                words.language(),
                is_wanted.borrow().clone(),
                on_failure,
            ));
        }
    });
}

async fn speak(
    text: String,
    language: Language,
    is_wanted: Rc<Cell<bool>>,
    on_failure: Callback<()>,
) {
    if speech::voice_for(language).is_none() {
        sleep(VOICES_WAIT).await;
    }
    let Some(voice) = speech::voice_for(language) else { return on_failure.emit(()) };
    let on_error = on_failure.clone();
    if is_wanted.get() && speech::speak(&text, &voice, move || on_error.emit(())).is_err() {
        on_failure.emit(());
    }
}
