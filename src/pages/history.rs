//! History: every game, the latest first.

use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use super::record_tools::RecordTools;
use crate::browser::focus;
use crate::components::{Button, GameRow, HistoryFilters, Symbol, Text};
use crate::hooks::use_on_intent;
use crate::records::Records;
use crate::store::history::{Filter, HistoryIntent};
use crate::store::{Intent, Page, say};

#[component]
pub fn HistoryPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let history = &store.history;
    let (games, total) = (store.history.games(store.records()), store.records().history_len());

    let tools = html! {
        <Button class="icon-only" icon={Symbol::Save} label={say::record_tools()} onclick={|_| focus::reveal("#record-tools")} />
    };
    html! {
        <PageFrame {store} {tools}>
            <Button
                class="row hero"
                icon={Symbol::Trophy}
                label={say::page_name(Page::Progress)}
                onclick={on_intent.reform(|_| Intent::go(Page::Progress))}
            />
            <HistoryFilters
                filter={history.filter().clone()}
                people={store.history.people(store.records())}
                onchange={on_intent.reform(|filter| Intent::History(HistoryIntent::Filter(filter)))}
            />
            if games.is_empty() {
                <p class="empty">
                    <Text msg={if *history.filter() == Filter::default() { say::no_games() } else { say::no_such_games() }} />
                </p>
            }
            <ol class="games">
                for &record in games.iter().take(history.limit()) {
                    <GameRow
                        key={record.key()}
                        record={record.clone()}
                        is_current={history.opened() == Some(&record.key())}
                        on_intent={&on_intent}
                    />
                }
            </ol>
            if games.len() > history.limit() {
                <Button class="row" icon={Symbol::Down} label={say::more()} onclick={on_intent.reform(|_| Intent::History(HistoryIntent::ShowMore))} />
            }
            if total >= Records::MOST_GAMES {
                <small><Text msg={say::history_full(total)} /></small>
            }
            <RecordTools {store} />
        </PageFrame>
    }
}
