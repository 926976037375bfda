//! The player's language.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Store;
use crate::browser::files;
use crate::browser::intl::{self, IntlGrammar};
use crate::store::{Event, Language};
use crate::text::{self, Words};

/// How long a language's file may take, before play goes on without it.
const PATIENCE_MS: u32 = 5_000;

/// The words that `App` provides to every component.
#[hook]
pub fn use_words() -> Rc<Words> {
    use_context().expect("App provides the words")
}

/// Loads the state's language. The words of the last one stay until it has come, and at the start
/// of a visit there are none.
#[hook]
pub fn use_language(store: &Store) -> Option<Rc<Words>> {
    let language = store.language();
    let words =
        use_state(|| (language == Language::ENGLISH).then(|| words_of(language, text::ENGLISH)));

    let (loaded, dispatcher) = (words.clone(), store.dispatcher());
    use_effect_with(language, |&language| {
        let is_wanted =
            Rc::new(Cell::new(loaded.as_ref().map(|it| it.language()) != Some(language)));
        let finish = {
            let is_wanted = is_wanted.clone();
            move |catalogue: Option<String>| match catalogue {
                _ if !is_wanted.replace(false) => {}
                Some(catalogue) => loaded.set(Some(words_of(language, &catalogue))),
                None => {
                    let kept = loaded.as_ref().map(|words| words.language());
                    dispatcher.dispatch(Event::LanguageFailed { failed: language, kept }.into());
                }
            }
        };
        if is_wanted.get() {
            let give_up = finish.clone();
            Timeout::new(PATIENCE_MS, move || give_up(None)).forget();
            spawn_local(async move { finish(catalogue_of(language).await) });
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

async fn catalogue_of(language: Language) -> Option<String> {
    if language == Language::ENGLISH {
        return Some(text::ENGLISH.into());
    }
    let file = files::fetch(&format!("languages/{}.txt", language.code)).await;
    file.filter(|text| Words::is_catalogue(text))
}

fn words_of(language: Language, catalogue: &str) -> Rc<Words> {
    Rc::new(Words::new(language, catalogue, IntlGrammar::new(language)))
}
