//! History: every game, the latest first.

use web_sys::Element;
use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use super::record_tools::RecordTools;
use crate::browser::focus;
use crate::components::{Button, GameRow, HistoryFilters, Symbol, Text};
use crate::hooks::use_on_intent;
use crate::records::{Key, Records};
use crate::store::{Filter, Intent, Page, say};

#[component]
pub fn HistoryPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let place = store.navigation().history();
    let (games, total) = (store.history(), store.records().history_len());

    let node = use_node_ref();
    let on_open = use_callback((node.clone(), on_intent.clone()), |key: Key, (node, on_intent)| {
        on_intent.emit(Intent::Resume(key, node.cast::<Element>().map_or(0, |it| it.scroll_top())));
    });
    // The player has come back from a game, so the list goes back to where it was.
    use_effect_with((node.clone(), place.opened.clone()), |(node, opened)| {
        if let (Some(list), Some((_, scroll))) = (node.cast::<Element>(), opened) {
            list.set_scroll_top(*scroll);
        }
    });

    let tools = html! {
        <Button class="icon-only" icon={Symbol::Save} label={say::record_tools()} onclick={|_| focus::reveal("#record-tools")} />
    };
    html! {
        <PageFrame {store} {node} {tools}>
            <Button
                class="row hero"
                icon={Symbol::Trophy}
                label={say::page_name(Page::Progress)}
                onclick={on_intent.reform(|_| Intent::Go(Page::Progress))}
            />
            <HistoryFilters
                filter={place.filter.clone()}
                people={store.people_in_history()}
                onchange={on_intent.reform(Intent::Filter)}
            />
            if games.is_empty() {
                <p class="empty">
                    <Text msg={if place.filter == Filter::default() { say::no_games() } else { say::no_such_games() }} />
                </p>
            }
            <ol class="games">
                for &record in games.iter().take(place.games_listed()) {
                    <GameRow
                        key={record.key()}
                        record={record.clone()}
                        is_current={place.opened.as_ref().is_some_and(|(key, _)| *key == record.key())}
                        on_open={&on_open}
                        on_intent={&on_intent}
                    />
                }
            </ol>
            if games.len() > place.games_listed() {
                <Button class="row" icon={Symbol::Down} label={say::more()} onclick={on_intent.reform(|_| Intent::ShowMore)} />
            }
            if total >= Records::MOST_GAMES {
                <small><Text msg={say::history_full(total)} /></small>
            }
            <RecordTools {store} />
        </PageFrame>
    }
}
