//! One game in History.

use yew::prelude::*;

use super::{Button, Picture, Symbol, Text};
use crate::formats::word;
use crate::games::Outcome;
use crate::store::records::{Finish, GameRecord, Key};
use crate::store::{Intent, say};

#[derive(PartialEq, Properties)]
pub struct GameRowProps {
    pub record: GameRecord,
    pub on_intent: Callback<Intent>,
}

/// The game, and beside it the button that deletes it or brings it back.
#[component]
pub fn GameRow(GameRowProps { record, on_intent }: &GameRowProps) -> Html {
    let send = |intent: fn(Key) -> Intent| {
        let key = record.key();
        on_intent.reform(move |_| intent(key.clone()))
    };
    let Some(game) = record.game() else {
        return html! {
            <li>
                <Button class="row deleted" label={say::deleted()} onclick={send(Intent::Undelete)} />
                <Button class="icon-only" icon={Symbol::Undo} label={say::undelete()} onclick={send(Intent::Undelete)} />
            </li>
        };
    };

    let (setup, kind) = (record.setup, game.kind());
    let title = say::pairing(say::board_name(kind), say::opponent_on(setup.opponent, kind));
    let result = match (record.outcome, setup.player()) {
        (None, _) => say::unfinished(),
        (Some(Outcome::Won(mark)), None) => say::side_won(mark),
        (Some(outcome), _) => say::result(Finish::of(outcome, setup.you)),
    };
    html! {
        <li>
            <button
                class={classes!("row", record.outcome.is_none().then_some("next"))}
                data-board={kind.to_string()}
                data-moves={word::moves(game.moves())}
                data-result={word::result(record.outcome)}
                onclick={send(Intent::Resume)}
            >
                <Picture {game} />
                <span class="caption">
                    <b><Text msg={title} /></b>
                    <small><Text msg={result} /></small>
                    <small><Text msg={say::date(record.day)} /></small>
                </span>
            </button>
            <Button class="icon-only" icon={Symbol::Delete} label={say::delete()} onclick={send(Intent::Delete)} />
        </li>
    }
}
