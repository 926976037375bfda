//! The field for a typed square number.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::wiring::StoreProps;
use crate::store::Action;

#[component]
pub fn MoveField(StoreProps { store }: &StoreProps) -> Html {
    let field = use_node_ref();
    let onsubmit = Callback::from({
        let (store, field) = (store.clone(), field.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            let text = field.value();
            // Refused text stays, selected, so that it can be mended or typed over.
            if store.latest().read_move(&text).is_ok() {
                field.set_value("")
            } else {
                field.select()
            }
            store.dispatch(Action::Enter(text));
        }
    });

    html! {
        <form {onsubmit}>
            <label for="move">{ "Square" }</label>
            <input id="move" inputmode="numeric" autocomplete="off" ref={field}
                placeholder={format!("1–{}", store.position().rules().area())} />
            <button id="play">{ "Play" }</button>
        </form>
    }
}
