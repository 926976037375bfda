//! The field for a typed square number.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::wiring::Store;
use crate::store::Action;

#[derive(PartialEq, Properties)]
pub struct MoveFieldProps {
    pub store: Store,
    /// What was typed before the app started.
    pub typed: AttrValue,
}

#[component]
pub fn MoveField(MoveFieldProps { store, typed }: &MoveFieldProps) -> Html {
    let field = use_node_ref();
    use_effect_with((), {
        let (field, typed) = (field.clone(), typed.clone());
        move |()| {
            field.cast::<HtmlInputElement>().into_iter().for_each(|field| field.set_value(&typed))
        }
    });
    let onsubmit = Callback::from({
        let (store, field) = (store.clone(), field.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            let text = field.value();
            // Refused text stays, selected, so that it can be mended or typed over.
            if store.read_move(&text).is_ok() {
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
