//! The heading and the scrolling area of every page but Play.

use web_sys::Element;
use yew::prelude::*;

use crate::components::{PlayerButton, Text};
use crate::hooks::{Store, use_on_intent};
use crate::store::{Event, Page, say};

#[derive(PartialEq, Properties)]
pub struct PageFrameProps {
    pub store: Store,
    /// The element that scrolls.
    #[prop_or_default]
    pub node: NodeRef,
    /// Buttons for the heading's row.
    #[prop_or_default]
    pub tools: Html,
    pub children: Html,
}

/// The open page's name, the button that asks who is playing, and then the page's content.
#[component]
pub fn PageFrame(PageFrameProps { store, node, tools, children }: &PageFrameProps) -> Html {
    let on_intent = use_on_intent(store);
    let page = store.navigation().page();
    // Back from a lesson or a puzzle finds its list where it was. History keeps a place of its own.
    let is_list = matches!(page, Page::Learn | Page::Puzzles);
    let scroll = store.navigation().list().scroll;
    let list = node.clone();
    use_effect_with(page, move |_| {
        if let Some(list) = list.cast::<Element>().filter(|_| is_list) {
            list.set_scroll_top(scroll);
        }
    });
    let onclick = {
        let (node, store) = (node.clone(), store.dispatcher());
        move |_| {
            if let Some(list) = node.cast::<Element>().filter(|_| is_list) {
                store.dispatch(Event::PressedInList(list.scroll_top()).into());
            }
        }
    };
    html! {
        <div ref={node} id={page.to_string()} class="page" {onclick}>
            <div class="page-heading">
                // `use_focus` moves the focus here, so that a screen reader says where the player is.
                <h2 tabindex="-1"><Text msg={say::page_name(page)} /></h2>
                { tools.clone() }
                <PlayerButton player={store.records().current_player()} {on_intent} />
            </div>
            { children.clone() }
        </div>
    }
}
