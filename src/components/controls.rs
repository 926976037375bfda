//! The row of buttons under the board.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::wiring::Store;
use crate::browser::{address, share};
use crate::store::Action;

// The icons, as SVG paths.
const UNDO: &str = "M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4";
const REDO: &str = "m16 5 4 4-4 4m4-4H9a5 5 0 0 0 0 10h4";
const HINT: &str = "M9.5 17v-2.5a6 6 0 1 1 5 0V17zm1 4h3";
const SHARE: &str = "m8 7 4-4 4 4m-4-4v11m-7-2v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6";

pub fn controls(store: &Store) -> Html {
    let on_share = Callback::from({
        let store = store.clone();
        move |_: MouseEvent| spawn_local(share_link(store.clone()))
    });
    html! {
        <div class="controls">
            <button id="new-game" type="button" onclick={store.on_click(Action::NewGame)}>{ "New game" }</button>
            { control("Undo", UNDO, store.undo_target().is_some(), store.on_click(Action::Undo)) }
            { control("Redo", REDO, store.redo_target().is_some(), store.on_click(Action::Redo)) }
            { control("Hint", HINT, true, store.on_click(Action::Hint)) }
            { control("Share", SHARE, true, on_share) }
        </div>
    }
}

/// `disabled` would drop the focus, so a button with nothing to do only says that it is.
fn control(
    label: &'static str,
    icon: &'static str,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button id={label.to_ascii_lowercase()} type="button" {onclick}
            aria-disabled={(!enabled).then_some("true")}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
            { label }
        </button>
    }
}

async fn share_link(store: Store) {
    if let Some(notice) = share(&address::with_fragment(&store.link())).await {
        store.dispatch(Action::Shared(notice));
    }
}
