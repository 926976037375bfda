//! The section under a list that holds what was deleted from it.

use yew::prelude::*;

use super::{Disclosure, Symbol};
use crate::protocol::Msg;

#[derive(PartialEq, Properties)]
pub struct DeletedSectionProps {
    pub title: Msg,
    pub children: Html,
}

/// It is closed at first.
#[component]
pub fn DeletedSection(DeletedSectionProps { title, children }: &DeletedSectionProps) -> Html {
    let is_open = use_state(|| false);
    let on_toggle = {
        let is_open = is_open.clone();
        move |()| is_open.set(!*is_open)
    };
    html! {
        <Disclosure title={title.clone()} icon={Symbol::Delete} is_open={*is_open} {on_toggle}>
            { children.clone() }
        </Disclosure>
    }
}
