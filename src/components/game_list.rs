//! A list of games in History, and one row of it.

use yew::prelude::*;

use super::{Button, Picture, Symbol, Text};
use crate::formats::word;
use crate::games::Outcome;
use crate::protocol::Msg;
use crate::records::{GameRecord, GameResult, Key};
use crate::store::history::HistoryIntent;
use crate::store::{Intent, say};

#[derive(PartialEq, Properties)]
pub struct GameListProps {
    pub games: Vec<GameRecord>,
    /// How many games there are, including those that Show more would add.
    pub total: usize,
    /// The game that the player has just come back from.
    #[prop_or_default]
    pub current: Option<Key>,
    pub on_more: Callback<()>,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn GameList(
    GameListProps { games, total, current, on_more, on_intent }: &GameListProps,
) -> Html {
    html! {
        <>
            <ol class="games">
                for record in games {
                    <GameRow key={record.key()} record={record.clone()} is_current={*current == Some(record.key())} {on_intent} />
                }
            </ol>
            if *total > games.len() {
                <Button class="row" icon={Symbol::Down} label={say::more()} onclick={on_more.reform(|_| ())} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GameRowProps {
    record: GameRecord,
    is_current: bool,
    on_intent: Callback<Intent>,
}

/// The game, and beside it the button that deletes it or brings it back.
#[component]
fn GameRow(GameRowProps { record, is_current, on_intent }: &GameRowProps) -> Html {
    let send = |intent: fn(Key) -> HistoryIntent| {
        let key = record.key();
        on_intent.reform(move |_| Intent::History(intent(key.clone())))
    };
    let (setup, game) = (record.setup, record.game().unwrap_or_default());
    let title = say::game_title(setup.kind, setup.opponent, &record.pair.names);
    let content = |details: Vec<Msg>| {
        html! {
            <>
                <Picture game={game.clone()} />
                <span class="caption">
                    <b><Text msg={title} /></b>
                    for msg in details {
                        <small><Text {msg} /></small>
                    }
                </span>
            </>
        }
    };
    html! {
        <li>
            if record.is_deleted() {
                <button class="row deleted" onclick={send(HistoryIntent::Undelete)}>{ content(vec![say::deleted()]) }</button>
                <Button class="icon-only" icon={Symbol::Undo} label={say::undelete()} onclick={send(HistoryIntent::Undelete)} />
            } else {
                <button
                    class={classes!("row", record.outcome.is_none().then_some("next"))}
                    aria-current={is_current.then_some("true")}
                    data-board={setup.kind.to_string()}
                    data-moves={word::moves(game.moves())}
                    data-result={word::result(record.outcome)}
                    onclick={send(HistoryIntent::Open)}
                >
                    { content(vec![result(record), say::date(record.day)]) }
                </button>
                <Button class="icon-only" icon={Symbol::Delete} label={say::delete()} onclick={send(HistoryIntent::Delete)} />
            }
        </li>
    }
}

fn result(GameRecord { outcome, setup, pair, is_resigned, .. }: &GameRecord) -> Msg {
    let result = match (*outcome, setup.player()) {
        (None, _) => say::unfinished(),
        (Some(Outcome::Won(mark)), None) => {
            let [first, second] = say::seat_names(&pair.names);
            say::side_won(if mark == setup.you { first } else { second })
        }
        (Some(outcome), _) => say::result(GameResult::of(outcome, setup.you)),
    };
    if *is_resigned { say::by_resigning(result) } else { result }
}
