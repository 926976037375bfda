//! Groups of radio buttons that look like cards.

use yew::prelude::*;

use super::Text;
use crate::protocol::Msg;

#[derive(PartialEq, Properties)]
pub struct RadioGroupProps {
    pub legend: Msg,
    /// It sets how many columns there are.
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn RadioGroup(RadioGroupProps { legend, class, children }: &RadioGroupProps) -> Html {
    html! {
        <fieldset role="radiogroup" class={class.clone()}>
            <legend><Text msg={legend.clone()} /></legend>
            { children.clone() }
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct RadioProps {
    /// The same for all in one group.
    pub name: AttrValue,
    pub checked: bool,
    pub onchange: Callback<Event>,
    pub children: Html,
}

#[component]
pub fn Radio(RadioProps { name, checked, onchange, children }: &RadioProps) -> Html {
    html! {
        <label class="card">
            <input type="radio" {name} checked={*checked} {onchange} />
            { children.clone() }
        </label>
    }
}
