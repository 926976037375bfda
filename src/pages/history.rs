//! History: every game, the latest first.

use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use crate::components::{
    Button, DeletedSection, FriendList, GameList, HistoryFilters, Symbol, Text,
};
use crate::hooks::use_on_intent;
use crate::records::Records;
use crate::store::history::{Filter, GAMES_AT_A_TIME, HistoryIntent};
use crate::store::{Dialog, Intent, Page, friends, say};

#[component]
pub fn HistoryPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let (history, records) = (&store.history, store.records());
    let games = history.games(records);
    html! {
        <PageFrame {store}>
            <div class="buttons">
                <Button
                    class="hero"
                    icon={Symbol::Trophy}
                    label={say::page_name(Page::Progress)}
                    onclick={on_intent.reform(|_| Intent::go(Page::Progress))}
                />
                <Button
                    icon={Symbol::Save}
                    label={say::record_tools()}
                    onclick={on_intent.reform(|_| Intent::open(Dialog::RecordTools))}
                />
            </div>
            <FriendList friends={friends::rows(&store.common)} on_intent={&on_intent} />
            if history.shows_filters(records) {
                <HistoryFilters
                    filter={history.filter().clone()}
                    people={history.people(records)}
                    onchange={on_intent.reform(|filter| Intent::History(HistoryIntent::Filter(filter)))}
                />
            }
            if games.is_empty() {
                <p class="empty">
                    <Text msg={if *history.filter() == Filter::default() { say::no_games() } else { say::no_such_games() }} />
                </p>
            } else {
                <GameList
                    games={games.iter().take(history.limit()).copied().cloned().collect::<Vec<_>>()}
                    total={games.len()}
                    current={history.opened().cloned()}
                    on_more={on_intent.reform(|()| Intent::History(HistoryIntent::ShowMore))}
                    on_intent={&on_intent}
                />
            }
            if records.history_len() >= Records::MOST_GAMES {
                <small><Text msg={say::history_full(records.history_len())} /></small>
            }
            <DeletedGames {store} />
        </PageFrame>
    }
}

#[component]
fn DeletedGames(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let limit = use_state(|| GAMES_AT_A_TIME);
    let games = store.history.deleted_games(store.records());
    if games.is_empty() {
        return Html::default();
    }
    let on_more = {
        let limit = limit.clone();
        move |()| limit.set(*limit + GAMES_AT_A_TIME)
    };
    html! {
        <DeletedSection title={say::deleted_games()}>
            <GameList
                games={games.iter().take(*limit).copied().cloned().collect::<Vec<_>>()}
                total={games.len()}
                {on_more}
                {on_intent}
            />
        </DeletedSection>
    }
}
