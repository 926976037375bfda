//! What can be done with the position in a study or in the editor.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, PrintButton, Symbol};
use crate::hooks::use_on_intent;
use crate::protocol::Msg;
use crate::store::study::StudyIntent;
use crate::store::{Activity, Intent, PositionIntent, say};

#[component]
pub fn StudyDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let row = |icon: Symbol, label: Msg, intent: Intent| {
        html! { <li><Button class="row" {icon} {label} onclick={on_intent.reform(move |_| intent.clone())} /></li> }
    };
    html! {
        <ul class="rows">
            if store.activity() == Activity::Study {
                { row(Symbol::Computer, say::play_computer(), Intent::Position(PositionIntent::PlayComputer)) }
                { row(Symbol::Edit, say::edit_position(), Intent::Position(PositionIntent::Edit)) }
                if !store.study.current().is_on_main_line() {
                    { row(Symbol::Delete, say::delete_variation(), Intent::Study(StudyIntent::DeleteVariation)) }
                }
                if store.study.current().deleted_variation(store.records()).is_some() {
                    { row(Symbol::Undo, say::undelete_variation(), Intent::Study(StudyIntent::UndeleteVariation)) }
                }
            }
            <li><PrintButton class="row" /></li>
        </ul>
    }
}
