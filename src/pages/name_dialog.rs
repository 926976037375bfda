//! A name, for a player in a live game who has none.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{NameField, Text};
use crate::hooks::use_on_intent;
use crate::records::Name;
use crate::store::players::PlayersIntent;
use crate::store::{Intent, say};

#[component]
pub fn NameDialog(StoreProps { store }: &StoreProps) -> Html {
    let typed = use_mut_ref(String::new);
    let oninput = {
        let typed = typed.clone();
        move |text| *typed.borrow_mut() = text
    };
    let onsubmit = use_on_intent(store).reform(move |event: SubmitEvent| {
        event.prevent_default();
        Intent::Players(PlayersIntent::Rename(typed.borrow().clone()))
    });
    html! {
        <form class="stack" {onsubmit}>
            <NameField label={say::your_live_name()} name={Name::default()} {oninput} />
            <button class="primary"><b><Text msg={say::name_done()} /></b></button>
        </form>
    }
}
