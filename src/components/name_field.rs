//! A field for a person's name.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Text;
use crate::protocol::Msg;
use crate::records::Name;

#[derive(PartialEq, Properties)]
pub struct NameFieldProps {
    pub label: Msg,
    pub name: Name,
    /// For a caller that fills the field in.
    #[prop_or_default]
    pub input_ref: NodeRef,
    /// After each letter.
    #[prop_or_default]
    pub oninput: Callback<String>,
    /// When the player has finished typing.
    #[prop_or_default]
    pub onchange: Callback<String>,
}

#[component]
pub fn NameField(props: &NameFieldProps) -> Html {
    html! {
        <label class="field">
            <Text msg={props.label.clone()} />
            // `~` sets a DOM property. With `value`, Yew would tidy away a space as it is typed.
            <input
                ref={&props.input_ref}
                ~defaultValue={props.name.as_str().to_owned()}
                maxlength={Name::LONGEST.to_string()}
                autocomplete="off"
                oninput={props.oninput.reform(|event: InputEvent| text_of(&event))}
                onchange={props.onchange.reform(|event: Event| text_of(&event))}
            />
        </label>
    }
}

fn text_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
