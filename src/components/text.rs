//! Messages, in the player's language.

use yew::prelude::*;

use crate::hooks::use_words;
use crate::protocol::Msg;

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub msg: Msg,
}

/// Shows a [`Msg`], such as `say::undo()`, in the player's language.
///
/// A browser that translates the page swaps text nodes for its own, so Yew's changes to one would
/// not show. The key makes Yew replace the whole element instead.
#[component]
pub fn Text(TextProps { msg }: &TextProps) -> Html {
    let text = use_words().say(msg);
    html! { <span key={text.clone()}>{ text }</span> }
}

#[derive(PartialEq, Properties)]
pub struct SentencesProps {
    pub msgs: Vec<Msg>,
    /// Change this to have a screen reader say the same sentences again.
    #[prop_or_default]
    pub serial: u32,
    /// For each sentence.
    #[prop_or_default]
    pub class: Classes,
}

/// Sentences for a live region. A screen reader says each one once, when its key is new.
#[component]
pub fn Sentences(SentencesProps { msgs, serial, class }: &SentencesProps) -> Html {
    let words = use_words();
    html! {
        for text in msgs.iter().map(|msg| words.say(msg)) {
            <span key={format!("{serial} {text}")} class={class.clone()}>{ format!("{text} ") }</span>
        }
    }
}
