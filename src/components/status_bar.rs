//! The status line.

use yew::prelude::*;

use super::Medal;
use super::text::Sentences;
use crate::hooks::{use_timeout, use_unannounced_move, use_words};
use crate::store::Milestone;
use crate::store::selectors::{Status, Tone};

/// More letters than this are set in smaller type, so that they fit the same room.
const SHORT: usize = 60;
/// A screen reader ignores what a live region holds when it appears, so notices wait this long.
const LIVE_MS: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct StatusBarProps {
    pub status: Status,
}

/// A live region. A report is spoken once however long it stays, and a notice each time that the
/// player causes it.
#[component]
pub fn StatusBar(StatusBarProps { status }: &StatusBarProps) -> Html {
    let words = use_words();
    let is_live = use_timeout(LIVE_MS);
    let Status { tone, notices, serial, narration, report, milestone, remark, warnings, headline } =
        status.clone();
    let notices = if is_live { notices } else { Vec::new() };
    let narration = if use_unannounced_move() && !is_live { Vec::new() } else { narration };
    let (remark, headline) = (Vec::from_iter(remark), Vec::from_iter(headline));

    let earned = Vec::from_iter(milestone.map(Milestone::message));
    let parts = [&notices, &report, &earned, &remark, &warnings, &headline];
    let length: usize = parts.iter().map(|msgs| width(&words.say_all(msgs, " "))).sum();
    let tone = tone.map(|tone| match tone {
        Tone::Refusal => classes!("refusal"),
        Tone::Ending(finish) => classes!("ending", finish.to_string()),
    });
    html! {
        <div class={classes!("status", (length > SHORT).then_some("long"))} aria-live="polite">
            <div id="status" class={tone} role="status" aria-atomic="false">
                <span class="notices"><Sentences msgs={notices} {serial} /></span>
                <span class="visually-hidden"><Sentences msgs={narration} /></span>
                <span class="report"><Sentences msgs={report} /></span>
                <p class="milestone">
                    if let Some(milestone) = milestone {
                        <Medal {milestone} />
                    }
                    <Sentences msgs={earned} />
                </p>
                <p class="remark"><Sentences msgs={remark} /></p>
                <p class="warnings"><Sentences msgs={warnings} /></p>
            </div>
            <p id="review"><Sentences msgs={headline} /></p>
        </div>
    }
}

/// The width of a text, in letters. One that takes three bytes, such as a Chinese character,
/// counts as two.
fn width(text: &str) -> usize {
    text.chars().map(|letter| 1 + letter.len_utf8() / 3).sum()
}
