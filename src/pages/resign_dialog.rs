//! Resigning cannot be undone, so it takes a second tap.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, Symbol};
use crate::hooks::use_on_intent;
use crate::store::friends::FriendsIntent;
use crate::store::navigation::NavigationIntent;
use crate::store::{Intent, say};

#[component]
pub fn ResignDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    html! {
        <>
            <Button class="primary" icon={Symbol::Flag} label={say::resign()} onclick={on_intent.reform(|_| Intent::Friends(FriendsIntent::Resign))} />
            <Button label={say::keep_playing()} onclick={on_intent.reform(|_| Intent::Navigation(NavigationIntent::CloseDialog))} />
        </>
    }
}
