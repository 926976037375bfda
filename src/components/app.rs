//! The whole page: the store, its effects and the layout.

use yew::prelude::*;

use super::board::Board;
use super::coach_card::coach_card;
use super::controls::controls;
use super::effects::{use_focus_keeper, use_outside_world, use_store, use_tasks};
use super::keys::shortcuts;
use super::move_field::MoveField;
use super::move_list::move_list;
use super::panels::Panels;
use super::score::score;
use super::status_bar::StatusBar;
use crate::browser::Handover;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub handover: Handover,
}

/// `index.html` holds a copy of the first status and board, so that they appear before any wasm
/// has arrived. A browser test keeps the two alike.
#[component]
pub fn App(AppProps { handover }: &AppProps) -> Html {
    let store = use_store(handover);
    use_tasks(&store);
    use_outside_world(&store);
    let onfocusin = use_focus_keeper(handover);
    let review = store.review();

    html! {
        <main tabindex="-1" onkeydown={shortcuts(&store)} {onfocusin}>
            <div class="game">
                <StatusBar store={store.clone()} />
                <Board store={store.clone()} />
                { controls(&store) }
                <div class="entry">
                    <MoveField store={store.clone()} />
                    { score(&store) }
                </div>
            </div>
            { coach_card(&store, review.as_ref()) }
            <Panels store={store.clone()} />
            { move_list(&store, review.as_ref()) }
        </main>
    }
}
