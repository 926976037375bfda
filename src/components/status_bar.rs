//! The status line.

use yew::prelude::*;

use super::wiring::StoreProps;
use crate::store::Phase;

/// A live region. A screen reader speaks each sentence when its key is new: a report just once
/// however long it stays, and a notice or a refusal each time that the player causes it.
#[component]
pub fn StatusBar(StoreProps { store }: &StoreProps) -> Html {
    let sentences = store.status();
    let mood = match store.phase() {
        _ if store.has_refused() => Some("refusal"),
        Phase::Over(_) => Some("result"),
        Phase::Playing | Phase::Thinking => None,
    };
    let key = |index: usize| {
        let is_response = index < store.notices.len() || store.has_refused();
        if is_response { store.actions } else { 0 }
    };
    let is_long = sentences.iter().map(String::len).sum::<usize>() > 64;

    html! {
        <div id="status" class={classes!(mood, is_long.then_some("long"))}
            role="status" aria-live="polite" aria-atomic="false">
            <p>
                for (index, sentence) in sentences.iter().enumerate() {
                    <span key={format!("{} {sentence}", key(index))}>{ format!("{sentence} ") }</span>
                }
            </p>
        </div>
    }
}
