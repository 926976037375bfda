//! The field in which a square's number is typed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Text;
use crate::hooks::use_words;
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct MoveFieldProps {
    /// Returns true if the text made a move.
    pub on_enter: Callback<String, bool>,
}

#[component]
pub fn MoveField(MoveFieldProps { on_enter }: &MoveFieldProps) -> Html {
    let label = use_words().say(&say::move_field());
    let node = use_node_ref();
    let onsubmit = {
        let (node, on_enter) = (node.clone(), on_enter.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = node.cast::<HtmlInputElement>() else { return };
            // Text that is refused stays, selected, so that it can be mended or typed over.
            if on_enter.emit(field.value()) { field.set_value("") } else { field.select() }
        }
    };
    html! {
        <form class="move-field" {onsubmit}>
            <input ref={node} id="move" inputmode="numeric" autocomplete="off" placeholder="#" aria-label={label} />
            <button><Text msg={say::enter()} /></button>
        </form>
    }
}
