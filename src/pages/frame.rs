//! The heading and the scrolling area of every page but Play.

use web_sys::Element;
use yew::prelude::*;

use crate::components::{Button, PlayerButton, Symbol, Text};
use crate::hooks::{Store, use_on_intent};
use crate::store::players::Question;
use crate::store::{Dialog, Event, Intent, say};

#[derive(PartialEq, Properties)]
pub struct PageFrameProps {
    pub store: Store,
    pub children: Html,
}

/// The open page's name, the button that asks who is playing, and then the page's content.
/// Any question of whether two players are one person waits above that, until it is answered.
#[component]
pub fn PageFrame(PageFrameProps { store, children }: &PageFrameProps) -> Html {
    let on_intent = use_on_intent(store);
    let page = store.navigation.page();
    // When Back returns to a page, it is mounted again, and scrolled to where something was last
    // pressed on it.
    let node = use_node_ref();
    let scroll = store.navigation.scroll(page);
    use_effect_with(node.clone(), move |node| {
        if let Some(element) = node.cast::<Element>() {
            element.set_scroll_top(scroll);
        }
    });
    // Any click in the page bubbles up to here, and notes the scroll before the page is hidden.
    let onclick = {
        let (node, store) = (node.clone(), store.dispatcher());
        move |_| {
            if let Some(element) = node.cast::<Element>() {
                store.dispatch(Event::PagePressed(page, element.scroll_top()).into());
            }
        }
    };
    html! {
        <div ref={node} id={page.to_string()} class="page" {onclick}>
            <div class="page-heading">
                // `use_focus` moves the focus here, so that a screen reader says where the player
                // is.
                <h2 tabindex="-1"><Text msg={say::page_name(page)} /></h2>
                <PlayerButton player={store.records().current_player()} onclick={on_intent.reform(|_| Intent::open(Dialog::Players))} />
            </div>
            if let Some(question) = Question::first(store.records()) {
                <Button
                    class="row next for-screen"
                    icon={Symbol::Unknown}
                    label={question.title(store.records())}
                    onclick={on_intent.reform(|_| Intent::open(Dialog::SamePerson))}
                />
            }
            { children.clone() }
        </div>
    }
}
