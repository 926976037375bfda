//! Whether a player who has just arrived is one who was here already.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{AvatarPicture, Button, Text};
use crate::hooks::use_on_intent;
use crate::protocol::Msg;
use crate::records::PlayerId;
use crate::store::players::{PlayersIntent, Question};
use crate::store::{Intent, say};

#[component]
pub fn SamePersonDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store).reform(Intent::Players);
    let Some(question) = Question::first(store.records()) else { return Html::default() };
    let card = |id: PlayerId, origin: Msg| {
        let records = store.records().of(id);
        let player = records.current_player();
        html! {
            <li>
                <small><Text msg={origin} /></small>
                <AvatarPicture avatar={player.avatar} />
                <b><Text msg={say::player_name(&player)} /></b>
                <small><Text msg={say::games_and_stars(records.history_len(), records.total_stars())} /></small>
            </li>
        }
    };
    let answer = |is_same| on_intent.reform(move |_| PlayersIntent::Answer { question, is_same });
    html! {
        <>
            <ul class="two-players" aria-live="polite" aria-atomic="true">
                { card(question.newcomer, say::just_arrived()) }
                { card(question.known, say::already_here()) }
            </ul>
            <small><Text msg={say::about_joining()} /></small>
            <div class="side-by-side">
                <Button class="primary" label={say::yes_same()} onclick={answer(true)} />
                <Button label={say::no_other()} onclick={answer(false)} />
            </div>
        </>
    }
}
