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
    let options = props.options.clone();
    let onchange = props.onchange.reform(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        options[index.max(0) as usize].0.clone()
    });
    html! {
        <label class="field">
            <Text msg={props.label.clone()} />
            <select {onchange}>
                for (value, name) in &props.options {
                    <option selected={*value == props.value}>{ words.say(name) }</option>
                }
            </select>
        </label>
    }
}
