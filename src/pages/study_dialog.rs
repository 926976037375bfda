//! What can be done with the position in a study or in the editor.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::StoreProps;
use crate::browser::share;
use crate::components::{Button, PrintButton, Symbol};
use crate::formats::paste;
use crate::games::Game;
use crate::hooks::{Store, use_on_intent, use_words};
use crate::protocol::Msg;
use crate::store::sharing::ShareIntent;
use crate::store::study::StudyIntent;
use crate::store::{Activity, Event, Intent, PositionIntent, State, say, selectors};

#[component]
pub fn StudyDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let row = |icon: Symbol, label: Msg, intent: Intent| {
        html! { <li><Button class="row" {icon} {label} onclick={on_intent.reform(move |_| intent.clone())} /></li> }
    };
    let words = use_words();
    let text = selectors::game_to_copy(store).map(|game| paste::write(&game)).unwrap_or_default();
    let study = (store.activity() == Activity::Study).then(|| store.study.current());
    let copy_row = |label: Msg, select: fn(&State) -> Result<Game, Msg>| {
        let store = store.clone();
        let onclick = move |_| spawn_local(copy(select(&store), store.clone()));
        html! { <li><Button class="row" icon={Symbol::Copy} {label} {onclick} /></li> }
    };
    html! {
        <>
            <ul class="rows">
                { row(Symbol::Computer, say::play_computer(), Intent::Position(PositionIntent::PlayComputer)) }
                if let Some(study) = study {
                    { row(Symbol::Edit, say::edit_position(), Intent::Position(PositionIntent::Edit)) }
                    if !study.is_on_main_line() {
                        { row(Symbol::Delete, say::delete_variation(), Intent::Study(StudyIntent::DeleteVariation)) }
                    }
                }
                <li><PrintButton class="row" /></li>
            </ul>
            <ul class="rows">
                { row(Symbol::Share, say::share_link(), Intent::Share(ShareIntent::Share)) }
                <li>
                    <Button
                        class="row switch"
                        icon={Symbol::Happy}
                        label={say::with_answers()}
                        is_on={store.sharing.shows_answers()}
                        onclick={on_intent.reform(|_| Intent::Share(ShareIntent::ToggleAnswers))}
                    />
                </li>
                { row(Symbol::Puzzles, say::share_as_puzzle(), Intent::Position(PositionIntent::MakePuzzle)) }
            </ul>
            <ul class="rows">
                if study.is_some() {
                    { copy_row(say::copy_game(), selectors::game_to_copy) }
                }
                { copy_row(say::copy_position(), selectors::position_to_copy) }
            </ul>
            // For a browser that refuses to write to the clipboard.
            <textarea class="game-text" readonly=true rows="3" value={text} aria-label={words.say(&say::game_text())} />
        </>
    }
}

/// Puts a game on the clipboard as text, and tells the store how that went.
async fn copy(game: Result<Game, Msg>, store: Store) {
    let result = match game {
        Ok(game) if share::copy_text(&paste::write(&game)).await => Ok(()),
        Ok(_) => Err(say::text_not_copied()),
        Err(why) => Err(why),
    };
    store.dispatch(Event::Copied(result).into());
}
