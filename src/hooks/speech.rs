//! Read aloud.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gloo::utils::document;
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

use super::{Store, use_words};
use crate::browser::speech;
use crate::protocol::Msg;
use crate::records::Setting;
use crate::store::selectors::{self, Speech};
use crate::store::{Event, Language, State, say};
use crate::text::Words;

/// How long the browser gets to list its voices.
const VOICES_WAIT: Duration = Duration::from_millis(1_500);

thread_local! {
    /// Sentences that are waiting for that list. It is global, as the browser's own queue is.
    static WAITING: RefCell<Vec<(String, Language)>> = const { RefCell::new(Vec::new()) };
}

/// Speaks what is on the screen. An action of the player's interrupts, and starts it again.
/// Anything else, such as the computer's reply, only adds its new sentences to the queue.
#[hook]
pub fn use_speech(store: &Store, words: Option<Rc<Words>>) {
    let dispatcher = store.dispatcher();
    let last = use_mut_ref(|| None::<(Option<Speech>, Language)>);
    use_effect_with((selectors::speech(store), words), move |(speech, words)| {
        let Some(words) = words else { return };
        let before = last.replace(Some((speech.clone(), words.language())));
        let Some(Speech { mut sentences, kind, action }) = speech.clone() else {
            if matches!(before, Some((Some(_), _))) {
                stop();
            }
            return;
        };
        match before {
            Some((Some(said), language))
                if (said.action, language) == (action, words.language()) =>
            {
                sentences.retain(|msg| !said.sentences.contains(msg));
            }
            Some((Some(_), _)) => stop(),
            // It has just been turned on, where there is nothing else to show that it works.
            Some((None, _)) if sentences.is_empty() => sentences.push(say::reading_aloud()),
            Some((None, _)) | None => {}
        }
        let texts = sentences.iter().map(|msg| words.say_aloud(msg, kind));
        speak(texts.collect(), words.language(), dispatcher);
    });
}

/// A callback that speaks at once, if Read aloud is on. It is for what the store does not know of,
/// such as the card that the pointer is on.
#[hook]
pub fn use_read_aloud(store: &Store) -> Callback<Vec<Msg>> {
    let deps = (store.common.is_on(Setting::ReadAloud), use_words(), store.dispatcher());
    use_callback(deps, |msgs: Vec<Msg>, (is_on, words, dispatcher)| {
        if *is_on && !msgs.is_empty() {
            stop();
            let texts = msgs.iter().map(|msg| words.say(msg));
            speak(texts.collect(), words.language(), dispatcher.clone());
        }
    })
}

fn stop() {
    WAITING.take();
    speech::stop();
}

/// Says each text after whatever is being said. A hidden tab is silent, or it would echo a game
/// that is played in another.
fn speak(texts: Vec<String>, language: Language, store: UseReducerDispatcher<State>) {
    if texts.is_empty() || document().hidden() {
        return;
    }
    WAITING.with_borrow_mut(|queue| queue.extend(texts.into_iter().map(|text| (text, language))));
    let on_failure = Callback::from(move |()| store.dispatch(Event::VoiceMissing.into()));
    spawn_local(async move {
        if speech::voice_for(language).is_none() {
            sleep(VOICES_WAIT).await;
        }
        for (text, language) in WAITING.take() {
            let (voice, on_error) = (speech::voice_for(language), on_failure.clone());
            if voice.is_none_or(|it| speech::speak(&text, &it, move || on_error.emit(())).is_err())
            {
                return on_failure.emit(());
            }
        }
    });
}
