//! What Make room would clear, and the button that does it.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, Symbol, Text};
use crate::hooks::use_on_intent;
use crate::store::history::HistoryIntent;
use crate::store::{Intent, say};

#[component]
pub fn MakeRoomDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let clearing = store.records().clearing(store.game.current().id);
    let (deleted, oldest) = (clearing.deleted_games.len(), clearing.oldest_games.len());
    html! {
        <>
            <p><Text msg={say::room_about()} /></p>
            <ul class="bullets">
                if oldest > 0 {
                    <li><Text msg={say::room_oldest(oldest)} /></li>
                }
                if deleted > 0 {
                    <li><Text msg={say::room_deleted(deleted)} /></li>
                }
                for player in &clearing.removed_players {
                    <li><Text msg={say::room_removed(say::player_name(player))} /></li>
                }
            </ul>
            <div class="footer">
                <Button
                    class="primary"
                    icon={Symbol::Save}
                    label={say::save_and_clear()}
                    onclick={on_intent.reform(|_| Intent::History(HistoryIntent::MakeRoom))}
                />
            </div>
        </>
    }
}
