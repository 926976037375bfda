//! History: every game, the latest first, and copies of the records.

use web_sys::{File, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::StoreProps;
use crate::browser::files;
use crate::components::{Button, GameRow, Symbol, Text};
use crate::formats::copy;
use crate::hooks::use_on_intent;
use crate::protocol::Msg;
use crate::store::records::{Record, Records};
use crate::store::{Event, Intent, Page, say};

#[component]
pub fn HistoryPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let (games, total) = (store.history(), store.records().history_len());
    html! {
        <div id="history" class="page">
            <h2 tabindex="-1"><Text msg={say::page_name(Page::History)} /></h2>
            // Above the games, as there may be thousands of those.
            <RecordTools {store} />
            if games.is_empty() {
                <small><Text msg={say::no_games()} /></small>
            }
            <ol class="games">
                for record in games {
                    <GameRow key={record.key()} record={record.clone()} on_intent={&on_intent} />
                }
            </ol>
            if total >= Records::MOST_GAMES {
                <small><Text msg={say::history_full(total)} /></small>
            }
            if store.has_more_history() {
                <Button class="row" icon={Symbol::Down} label={say::more()} onclick={on_intent.reform(|_| Intent::ShowMore)} />
            }
        </div>
    }
}

/// Save a copy, Restore and Reset score.
#[component]
fn RecordTools(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let picker = use_node_ref();

    let save = {
        let store = store.clone();
        move |_| {
            let offered = files::download(copy::FILE_NAME, &copy::write(store.records()));
            store.dispatch(Event::CopyOffered(offered.is_ok()).into());
        }
    };
    let pick = {
        let picker = picker.clone();
        move |_| picker.cast::<HtmlInputElement>().iter().for_each(|input| input.click())
    };
    let restore = use_callback(store.dispatcher(), |event: yew::Event, store| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value(""); // so that picking the same file again is noticed
        let store = store.clone();
        spawn_local(async move { store.dispatch(Event::CopyRead(read_copy(&file).await).into()) });
    });

    let reset = if store.can_undo_reset() { say::unreset() } else { say::reset() };
    html! {
        <section>
            <div class="record-tools">
                <Button class="card" icon={Symbol::Save} label={say::save_copy()} onclick={save} />
                <Button class="card" icon={Symbol::Restore} label={say::restore()} onclick={pick} />
                <Button class="card" icon={Symbol::Again} label={reset} onclick={on_intent.reform(|_| Intent::ResetScore)} />
            </div>
            <small><Text msg={say::copies_about()} /></small>
            <input ref={picker} type="file" accept=".txt,text/plain" hidden=true onchange={restore} />
        </section>
    }
}

async fn read_copy(file: &File) -> Result<Vec<Record>, Msg> {
    if file.size() as usize > copy::MOST_MEGABYTES * 1_000_000 {
        return Err(say::copy_too_big(copy::MOST_MEGABYTES));
    }
    copy::parse(&files::read(file).await.ok_or_else(say::copy_unreadable)?)
}
