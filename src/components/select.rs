//! A drop-down list.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Text;
use crate::hooks::use_words;
use crate::protocol::Msg;

#[derive(PartialEq, Properties)]
pub struct SelectProps<T: PartialEq> {
    pub label: Msg,
    pub options: Vec<(T, Msg)>,
    pub value: T,
    pub onchange: Callback<T>,
}

#[component]
pub fn Select<T: Clone + PartialEq + 'static>(props: &SelectProps<T>) -> Html {
    let words = use_words();
    // The `selected` attribute would not do: a browser ignores it once the player has chosen.
    let node = use_node_ref();
    let select = node.clone();
    let index = props.options.iter().position(|(value, _)| *value == props.value).unwrap_or(0);
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_selected_index(index as i32);
        }
    });

    let options = props.options.clone();
    let onchange = props.onchange.reform(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        options[index.max(0) as usize].0.clone()
    });
    html! {
        <label class="field">
            <Text msg={props.label.clone()} />
            <select ref={node} {onchange}>
                for (_, name) in &props.options {
                    <option>{ words.say(name) }</option>
                }
            </select>
        </label>
    }
}
