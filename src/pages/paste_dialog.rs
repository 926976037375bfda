//! Paste a game.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::StoreProps;
use crate::components::{Picture, RowButton, Text};
use crate::formats::paste::{self, Pasted};
use crate::games::Game;
use crate::protocol::Msg;
use crate::store::sharing::Link;
use crate::store::{Event, say};

#[component]
pub fn PasteDialog(StoreProps { store }: &StoreProps) -> Html {
    let field = use_node_ref();
    let choices = use_state(Vec::<Game>::new);
    let open = use_callback(store.dispatcher(), |link: Result<Link, Msg>, store| {
        store.dispatch(Event::Link { link, is_pasted: false }.into());
    });
    let onsubmit = {
        let (field, choices, open) = (field.clone(), choices.setter(), open.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            let (link, games) = match paste::read(&field.value()) {
                Ok(Pasted::Link(link)) => (Ok(link), Vec::new()),
                Ok(Pasted::Choice(games)) => (Err(say::paste_choose()), games),
                Err(why) => (Err(why), Vec::new()),
            };
            choices.set(games);
            open.emit(link);
        }
    };
    let oninput = {
        let choices = choices.setter();
        move |_| choices.set(Vec::new())
    };
    let choice = |game: Game| {
        let (title, length, link) =
            (say::board_name(game.kind()), game.played().len(), Link::to_study(game.clone()));
        html! {
            <li>
                <RowButton {title} details={vec![say::move_count(length)]} onclick={open.reform(move |_| Ok(link.clone()))}>
                    <Picture {game} />
                </RowButton>
            </li>
        }
    };
    html! {
        <>
            <form class="stack" {onsubmit}>
                <label class="field">
                    <Text msg={say::paste_about()} />
                    <textarea ref={field} id="paste" class="game-text" rows="4" spellcheck="false" autocapitalize="off" {oninput} />
                </label>
                <button class="primary"><b><Text msg={say::open()} /></b></button>
            </form>
            if !choices.is_empty() {
                <ul class="rows">{ for choices.iter().cloned().map(choice) }</ul>
            }
        </>
    }
}
