//! What can be done with the position in a study or in the editor.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, Symbol};
use crate::formats::paste;
use crate::hooks::{use_on_intent, use_words};
use crate::protocol::Msg;
use crate::store::{Intent, say};

#[component]
pub fn StudyDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let row = |icon: Symbol, label: Msg, intent: Intent| {
        html! { <li><Button class="row" {icon} {label} onclick={on_intent.reform(move |_| intent.clone())} /></li> }
    };
    let words = use_words();
    let text = store.game_to_copy().map(|game| paste::write(&game)).unwrap_or_default();
    let study = store.activity().study();
    html! {
        <>
            <ul class="rows">
                { row(Symbol::Computer, say::play_computer(), Intent::PlayFromHere) }
                if let Some(study) = study {
                    { row(Symbol::Edit, say::edit_position(), Intent::Edit) }
                    if !study.is_on_main_line() {
                        { row(Symbol::Delete, say::delete_variation(), Intent::DeleteVariation) }
                    }
                }
                { row(Symbol::Print, say::print(), Intent::Print) }
            </ul>
            <ul class="rows">
                { row(Symbol::Share, say::share_link(), Intent::Share) }
                <li>
                    <Button
                        class="row switch"
                        icon={Symbol::Happy}
                        label={say::with_answers()}
                        is_on={store.shares_answers()}
                        onclick={on_intent.reform(|_| Intent::ToggleAnswers)}
                    />
                </li>
                { row(Symbol::Puzzles, say::share_as_puzzle(), Intent::MakePuzzle) }
            </ul>
            <ul class="rows">
                if study.is_some() {
                    { row(Symbol::Copy, say::copy_game(), Intent::CopyGame) }
                }
                { row(Symbol::Copy, say::copy_position(), Intent::CopyPosition) }
            </ul>
            // For a browser that keeps the clipboard to itself.
            <textarea class="game-text" readonly=true rows="3" value={text} aria-label={words.say(&say::game_text())} />
        </>
    }
}
