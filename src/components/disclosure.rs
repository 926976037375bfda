//! A section that shows its content when its heading is pressed.

use yew::prelude::*;

use super::{Icon, Symbol, Text};
use crate::protocol::Msg;

#[derive(PartialEq, Properties)]
pub struct DisclosureProps {
    pub title: Msg,
    pub icon: Symbol,
    pub is_open: bool,
    pub on_toggle: Callback<()>,
    pub children: Html,
}

/// Unlike a `<details>` element, it leaves the caller to decide whether it is open.
#[component]
pub fn Disclosure(
    DisclosureProps { title, icon, is_open, on_toggle, children }: &DisclosureProps,
) -> Html {
    html! {
        <section class="disclosure">
            <h3>
                <button aria-expanded={is_open.to_string()} onclick={on_toggle.reform(|_| ())}>
                    <Icon symbol={*icon} />
                    <b><Text msg={title.clone()} /></b>
                    <Icon symbol={if *is_open { Symbol::Up } else { Symbol::Down }} />
                </button>
            </h3>
            if *is_open {
                { children.clone() }
            }
        </section>
    }
}
