//! Buttons.

use yew::prelude::*;

use super::{Icon, Symbol, Text};
use crate::hooks::use_words;
use crate::protocol::Msg;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: Msg,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub icon: Option<Symbol>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    /// `primary`, `icon-only` and `switch` are in `static/styles/app/controls.css`.
    #[prop_or_default]
    pub class: Classes,
    /// Small print under the label.
    #[prop_or_default]
    pub detail: Option<Msg>,
    /// What a screen reader says, if that is more than the label.
    #[prop_or_default]
    pub name: Option<Msg>,
    /// Sets `aria-disabled`. Unlike `disabled`, that lets it keep the focus, and say why when
    /// pressed.
    #[prop_or_default]
    pub is_disabled: bool,
    /// Makes it a switch, which is on or off.
    #[prop_or_default]
    pub is_on: Option<bool>,
    /// It is meant to be pressed quickly, so a double tap counts twice.
    #[prop_or_default]
    pub repeats: bool,
}

/// An icon and a label.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let words = use_words();
    html! {
        <button
            type="button"
            id={&props.id}
            class={props.class.clone()}
            aria-label={props.name.as_ref().map(|name| words.say(name))}
            aria-disabled={props.is_disabled.then_some("true")}
            aria-pressed={props.is_on.map(|is_on| is_on.to_string())}
            data-repeats={props.repeats.then_some("")}
            onclick={&props.onclick}
        >
            if let Some(symbol) = props.icon {
                <Icon {symbol} />
            }
            <b>
                <Text msg={props.label.clone()} />
                if let Some(msg) = props.detail.clone() {
                    <small><Text {msg} /></small>
                }
            </b>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct RowButtonProps {
    pub title: Msg,
    #[prop_or_default]
    pub details: Vec<Msg>,
    #[prop_or_default]
    pub class: Classes,
    pub onclick: Callback<MouseEvent>,
    /// Its icon or picture.
    pub children: Html,
}

/// A wide button in a list: a picture, a title, and details in small print.
#[component]
pub fn RowButton(
    RowButtonProps { title, details, class, onclick, children }: &RowButtonProps,
) -> Html {
    html! {
        <button class={classes!("row", class.clone())} {onclick}>
            { children.clone() }
            <span class="caption">
                <b><Text msg={title.clone()} /></b>
                for msg in details.iter().cloned() {
                    <small><Text {msg} /></small>
                }
            </span>
        </button>
    }
}
