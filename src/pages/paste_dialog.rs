//! Paste a game. The text is read again at each key, and every reading is shown.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::StoreProps;
use crate::browser::focus;
use crate::components::{Readings, Text, reading_in_words};
use crate::formats::paste::{self, Pasted};
use crate::games::Kind;
use crate::hooks::{use_settled, use_words};
use crate::protocol::Msg;
use crate::store::sharing::Target;
use crate::store::{Event, say};

/// A screen reader is told what the text reads as once the typing has paused for this long.
const PAUSE_MS: u32 = 1_200;
/// A text of more bytes than this is read only when the typing pauses, so that no key has to wait.
const LONG_TEXT: usize = 10_000;
const LONG_TEXT_PAUSE_MS: u32 = 300;
/// In characters, for all that was left out together.
const LONGEST_QUOTE: usize = 160;

#[component]
pub fn PasteDialog(StoreProps { store }: &StoreProps) -> Html {
    let text = use_state(AttrValue::default);
    let is_empty = text.trim().is_empty();
    let settled = use_settled((*text).clone(), LONG_TEXT_PAUSE_MS);
    let to_read =
        Some((*text).clone()).filter(|it| it.len() <= LONG_TEXT || settled.as_ref() == Some(it));
    let is_reading = to_read.is_none();
    let pasted = use_memo((to_read, store.clone()), |(text, store)| match text {
        Some(text) => paste::read(text, &store.common.worker),
        None => Pasted { fault: Some(say::not_ready()), ..Pasted::default() },
    });
    let dispatcher = store.dispatcher();
    use_effect_with(pasted.search.clone(), move |position| {
        if let Some(position) = position.clone() {
            dispatcher.dispatch(Event::PositionPasted(position).into());
        }
    });
    let spoken = use_words().say_all(&if is_empty { Vec::new() } else { spoken(&pasted) }, " ");
    // With the text in it, the pause starts again at each key, whatever the text reads as.
    let spoken = use_settled(((*text).clone(), spoken), PAUSE_MS).map(|(_, spoken)| spoken);

    let on_open = use_callback(store.dispatcher(), |target: Target, store| {
        store.dispatch(Event::Link { link: Ok(target.into()), is_pasted: false }.into());
    });
    let oninput = {
        let text = text.setter();
        move |event: InputEvent| {
            text.set(event.target_unchecked_into::<HtmlTextAreaElement>().value().into());
        }
    };
    // Open never chooses. It takes the player to the choice, or to the text that needs mending.
    let onsubmit = {
        let (pasted, on_open) = (pasted.clone(), on_open.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match &pasted.likely[..] {
                [only] => return on_open.emit(only.target.clone()),
                [] => focus::first_of(&["#paste"]),
                _ => focus::first_of(&["#readings button"]),
            }
            focus::scroll_to_current();
        }
    };
    let is_refused = !is_empty && !is_reading && pasted.fault.is_some() && pasted.search.is_none();
    html! {
        <>
            <form class="paste" {onsubmit}>
                <label class="field">
                    <Text msg={say::paste_about()} />
                    <textarea
                        id="paste"
                        class="game-text"
                        spellcheck="false"
                        autocapitalize="off"
                        autocomplete="off"
                        aria-describedby="paste-verdict"
                        {oninput}
                    />
                </label>
                <p id="paste-verdict" class={classes!(is_refused.then_some("refused"))}>
                    <Text msg={if is_empty { say::paste_examples() } else { verdict(&pasted) }} />
                </p>
                <button class={classes!((pasted.likely.len() == 1).then_some("primary"))}>
                    <b><Text msg={say::open()} /></b>
                </button>
            </form>
            <p class="visually-hidden" role="status">
                if let Some(spoken) = spoken {
                    <span key={spoken.clone()}>{ spoken }</span>
                }
            </p>
            <div id="readings">
                if is_empty {
                    <Examples />
                }
                if let Some(msg) = left_out(&pasted) {
                    <p class="help"><Text {msg} /></p>
                }
                if !pasted.likely.is_empty() {
                    <Readings class="likely" readings={pasted.likely.clone()} on_open={&on_open} />
                }
                if !pasted.others.is_empty() {
                    <h3><Text msg={say::paste_others()} /></h3>
                    <Readings readings={pasted.others.clone()} {on_open} />
                }
            </div>
        </>
    }
}

/// What can be typed, while nothing has been.
#[component]
fn Examples() -> Html {
    let examples = [
        ("5 1 9", say::notation_numbers()),
        ("b2 a3 c1", say::notation_letters()),
        ("5-3 3-7", say::notation_board_and_square()),
        ("h8g7f6", say::board_name(Kind::Gomoku)),
        ("5 1 (2) 9", say::notation_variation()),
        ("X|O|_\n_|X|_\n_|_|O", say::notation_grid()),
    ];
    html! {
        <dl class="examples">
            for (text, msg) in examples {
                <div>
                    <dt translate="no">{ text }</dt>
                    <dd><Text {msg} /></dd>
                </div>
            }
        </dl>
    }
}

fn verdict(pasted: &Pasted) -> Msg {
    pasted.fault.clone().unwrap_or_else(|| match pasted.likely.len() {
        1 => say::paste_found(),
        count => say::paste_choose(count),
    })
}

fn left_out(pasted: &Pasted) -> Option<Msg> {
    let all = pasted.left_out.join(" · ");
    let mut start: String = all.chars().take(LONGEST_QUOTE).collect();
    start.extend((start.len() < all.len()).then_some('…'));
    (!all.is_empty()).then(|| say::paste_left_out(&start))
}

/// The verdict, with the reading itself if there is only one.
fn spoken(pasted: &Pasted) -> Vec<Msg> {
    let only = pasted.likely.first().filter(|_| pasted.likely.len() == 1);
    let reading = only.into_iter().flat_map(reading_in_words);
    [verdict(pasted)].into_iter().chain(reading).chain(left_out(pasted)).collect()
}
