//! The button that prints. `static/styles/print.css` decides what goes on the paper.

use gloo::utils::window;
use yew::prelude::*;

use super::{Button, Symbol};
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct PrintButtonProps {
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn PrintButton(PrintButtonProps { class }: &PrintButtonProps) -> Html {
    let onclick = |_| {
        window().print().ok(); // a sandboxed frame may not print
    };
    html! { <Button class={class.clone()} icon={Symbol::Print} label={say::print()} {onclick} /> }
}
