//! The row of buttons under the board.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::wiring::Store;
use crate::browser::{address, share};
use crate::store::Action;

pub fn controls(store: &Store) -> Html {
    let on_share = Callback::from({
        let store = store.clone();
        move |_: MouseEvent| spawn_local(share_link(store.clone()))
    });
    html! {
        <div class="controls">
            { control("new-game", "New game", true, store.on_click(Action::NewGame)) }
            { control("undo", "Undo", store.undo_target().is_some(), store.on_click(Action::Undo)) }
            { control("redo", "Redo", store.redo_target().is_some(), store.on_click(Action::Redo)) }
            { control("hint", "Hint", true, store.on_click(Action::Hint)) }
            { control("share", "Share", true, on_share) }
        </div>
    }
}

/// `disabled` would drop the focus, so a button with nothing to do only says that it is.
fn control(
    id: &'static str,
    label: &'static str,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button {id} type="button" aria-disabled={(!enabled).then_some("true")} {onclick}>{ label }</button>
    }
}

async fn share_link(store: Store) {
    if let Some(notice) = share(&address::with_fragment(&store.link())).await {
        store.dispatch(Action::Shared(notice));
    }
}
