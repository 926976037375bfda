//! The field in which a square's number or name is typed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Text;
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct MoveFieldProps {
    /// Whether squares have names such as `h8`.
    pub has_letters: bool,
    /// The serial of the status line's notices, which changes with each action of the player's.
    pub serial: u32,
    /// Returns true if the text made a move.
    pub on_enter: Callback<String, bool>,
}

/// Text that is refused stays, selected, so that it can be mended or typed over. It goes when the
/// player does anything else.
#[component]
pub fn MoveField(MoveFieldProps { has_letters, serial, on_enter }: &MoveFieldProps) -> Html {
    let node = use_node_ref();
    let was_entered = use_mut_ref(|| false);
    {
        let (node, was_entered) = (node.clone(), was_entered.clone());
        use_effect_with(*serial, move |_| {
            if let Some(field) = node.cast::<HtmlInputElement>().filter(|_| !was_entered.take()) {
                field.set_value("");
            }
        });
    }
    let onsubmit = {
        let (node, on_enter) = (node.clone(), on_enter.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = node.cast::<HtmlInputElement>() else { return };
            was_entered.replace(true);
            if on_enter.emit(field.value()) { field.set_value("") } else { field.select() }
        }
    };
    let (label, keyboard) = if *has_letters {
        (say::move_field_named(), "text")
    } else {
        (say::move_field(), "numeric")
    };
    html! {
        <form class="move-field" {onsubmit}>
            <label for="move"><Text msg={label} /></label>
            <input ref={node} id="move" inputmode={keyboard} autocomplete="off" autocapitalize="off" spellcheck="false" />
            <button><Text msg={say::enter()} /></button>
        </form>
    }
}
