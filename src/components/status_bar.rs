//! The status line.

use yew::prelude::*;

use super::suggestion_bar::SuggestionButton;
use super::text::Sentences;
use super::{Icon, Medal, Symbol};
use crate::hooks::{use_timeout, use_unannounced_move, use_words};
use crate::store::selectors::{Status, Tone};
use crate::store::{Intent, Milestone, Page};

/// More letters than this are set in smaller type, so that they fit the same room.
const SHORT: usize = 60;
/// A screen reader ignores what a live region holds when it appears, so notices wait this long.
const LIVE_MS: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct StatusBarProps {
    pub status: Status,
    pub on_intent: Callback<Intent>,
}

/// A live region. A report is spoken once however long it stays, and a notice each time that the
/// player causes it.
#[component]
pub fn StatusBar(StatusBarProps { status, on_intent }: &StatusBarProps) -> Html {
    let words = use_words();
    let is_live = use_timeout(LIVE_MS);
    let Status { tone, notices, serial, narration, report, milestone, remark, headline, .. } =
        status.clone();
    let notices = if is_live { notices } else { Vec::new() };
    // So does a move on the HTML board that nobody has announced, and the report is said after it.
    let is_held_back = use_unannounced_move() && !is_live;
    let narration = if is_held_back { Vec::new() } else { narration };
    let (remark, headline) = (Vec::from_iter(remark), Vec::from_iter(headline));

    let earned = Vec::from_iter(milestone.map(Milestone::message));
    let parts = [&notices, &report, &earned, &remark, &headline];
    let length: usize = parts.iter().map(|msgs| width(&words.say_all(msgs, " "))).sum();
    let tone = tone.map(|tone| match tone {
        Tone::Refusal => classes!("refusal"),
        Tone::Ending(finish) => classes!("ending", finish.to_string()),
    });
    html! {
        <div class={classes!("status", (length > SHORT).then_some("long"))}>
            <div id="status" class={tone} role="status" aria-live="polite" aria-atomic="false">
                <p class="notices"><Sentences msgs={notices} {serial} /></p>
                // In separate elements, a screen reader may say "Your turn" before the move.
                <p class="report">
                    <Sentences class="visually-hidden" msgs={narration} />
                    <Sentences msgs={report} serial={u32::from(is_held_back)} />
                </p>
                <p id="review"><Sentences msgs={headline} /></p>
                if let Some(milestone) = milestone {
                    <button class="milestone" onclick={on_intent.reform(|_| Intent::go(Page::Progress))}>
                        <Medal {milestone} />
                        <span><Sentences msgs={earned} /></span>
                        <Icon symbol={Symbol::Forward} />
                    </button>
                }
                <p class="remark"><Sentences msgs={remark} /></p>
                <p class="warnings"><Sentences msgs={status.warnings.clone()} /></p>
                <p class="offer"><Sentences msgs={Vec::from_iter(status.offer.clone())} /></p>
            </div>
            <div class="remedies">
                for &suggestion in &status.remedies {
                    <SuggestionButton {suggestion} {on_intent} />
                }
            </div>
        </div>
    }
}

/// The width of a text, in letters. One that takes three bytes, such as a Chinese character,
/// counts as two.
fn width(text: &str) -> usize {
    text.chars().map(|letter| 1 + letter.len_utf8() / 3).sum()
}
