//! The dialog that History opens for Save a copy, Restore and Reset score.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, Symbol, Text};
use crate::hooks::{Store, restore_files, use_on_intent};
use crate::records::{BackupScope, Opponent, RestoreFor};
use crate::store::history::HistoryIntent;
use crate::store::{Intent, history, say};

#[component]
pub fn RecordToolsDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let send = |intent: Intent| on_intent.reform(move |_| intent.clone());
    let play = store.game.current();
    let title = say::game_title(play.setup.kind, play.setup.opponent, &play.pair.names);
    let [wins, draws, losses] =
        store.game.tally(store.records()).counts.map(|count| count as usize);
    let [first, second] = say::seat_names(&play.pair.names);
    let score = match play.setup.opponent {
        Opponent::Friend => say::pair_score_line(first, wins, draws, second, losses),
        Opponent::Computer(_) | Opponent::Remote => say::score_line(wins, draws, losses),
    };
    html! {
        <>
            <div class="buttons">
                <Button icon={Symbol::Save} label={say::save_backup()} onclick={send(Intent::History(HistoryIntent::SaveBackup(BackupScope::Player)))} />
                if store.records().all_players().len() > 1 {
                    <Button icon={Symbol::Friend} label={say::save_everyone()} onclick={send(Intent::History(HistoryIntent::SaveBackup(BackupScope::Everyone)))} />
                }
                <RestoreButton {store} purpose={RestoreFor::Oneself} />
            </div>
            <small><Text msg={say::backups_about()} /></small>

            <p class="caption score-to-reset">
                <b><Text msg={title} /></b>
                <small><Text msg={score} /></small>
            </p>
            <div class="buttons">
                <Button icon={Symbol::Again} label={say::reset()} is_disabled={store.game.tally(store.records()).games() == 0} onclick={send(Intent::History(HistoryIntent::ResetScore))} />
                if history::can_undo_reset(store.game.current(), store.records()) {
                    <Button icon={Symbol::Undo} label={say::unreset()} onclick={send(Intent::History(HistoryIntent::UnresetScore))} />
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct RestoreButtonProps {
    pub store: Store,
    pub purpose: RestoreFor,
}

#[component]
pub fn RestoreButton(&RestoreButtonProps { ref store, purpose }: &RestoreButtonProps) -> Html {
    let picker = use_node_ref();
    let pick = {
        let picker = picker.clone();
        move |_| {
            if let Some(input) = picker.cast::<HtmlInputElement>() {
                input.click();
            }
        }
    };
    let restore = {
        let store = store.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(files) = input.files().filter(|files| files.length() > 0) {
                let chosen = (0..files.length()).filter_map(|index| files.get(index)).collect();
                restore_files(store.clone(), chosen, purpose);
            }
            input.set_value(""); // so that picking the same file again is noticed
        }
    };

    html! {
        <>
            <Button icon={Symbol::Restore} label={say::restore()} onclick={pick} />
            <input ref={picker} type="file" multiple=true accept=".txt,text/plain" hidden=true onchange={restore} />
        </>
    }
}
