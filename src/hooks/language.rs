//! The player's language.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Store;
use crate::browser::intl::{self, IntlGrammar};
use crate::browser::{boot, files};
use crate::protocol::Msg;
use crate::store::{Event, Language, say};
use crate::text::{self, Words};

/// How long the first screen waits for a language's file, before it is shown in English.
const PATIENCE_MS: u32 = 5_000;

/// The words that `App` provides to every component.
#[hook]
pub fn use_words() -> Rc<Words> {
    use_context().expect("App provides the words")
}

/// A line that says so, while the page is shown in another language than the player's.
#[hook]
pub fn use_language_wait(store: &Store) -> Option<Msg> {
    let wanted = store.language();
    (use_words().language() != wanted).then(|| say::language_loading(wanted.name))
}

/// Loads the state's language, however long that takes. The words of the last one stay until it has
/// come. At the start of a visit there are none at first, and then English stands in.
#[hook]
pub fn use_language(store: &Store) -> Option<Rc<Words>> {
    let language = store.language();
    let words = use_state(|| (language == Language::ENGLISH).then(english));

    let (loaded, dispatcher) = (words.clone(), store.dispatcher());
    use_effect_with(language, |&language| {
        let kept = loaded.as_ref().map(|words| words.language());
        let is_wanted = Rc::new(Cell::new(true));
        if kept != Some(language) {
            let is_wanted = is_wanted.clone();
            spawn_local(async move {
                let stand_in = loaded.clone();
                let _patience = Timeout::new(PATIENCE_MS, move || show_english_if_blank(&stand_in));
                match fetch_words(language).await {
                    _ if !is_wanted.get() => {}
                    Some(words) => loaded.set(Some(words)),
                    None => {
                        show_english_if_blank(&loaded);
                        // A newer build may have the file, and would open in this language.
                        boot::announce_missing_file().await.ok();
                        if is_wanted.get() {
                            let failure = Event::LanguageFailed { failed: language, kept };
                            dispatcher.dispatch(failure.into());
                        }
                    }
                }
            });
        }
        move || is_wanted.set(false)
    });

    use_effect_with((*words).clone(), |words| {
        if let Some(words) = words {
            intl::set_document_language(words.language());
        }
    });
    (*words).clone()
}

fn show_english_if_blank(words: &UseStateHandle<Option<Rc<Words>>>) {
    if words.is_none() {
        words.set(Some(english()));
    }
}

async fn fetch_words(language: Language) -> Option<Rc<Words>> {
    if language == Language::ENGLISH {
        return Some(english());
    }
    let file = files::fetch(&format!("languages/{}.txt", language.code)).await?;
    Words::is_catalogue(&file).then(|| words_of(language, &file))
}

fn english() -> Rc<Words> {
    words_of(Language::ENGLISH, text::ENGLISH)
}

fn words_of(language: Language, catalogue: &str) -> Rc<Words> {
    Rc::new(Words::new(language, catalogue, IntlGrammar::new(language)))
}
