//! The status line.

use yew::prelude::*;

use super::ui::{Ui, flag, keyed, list, word};
use crate::protocol::Msg;
use crate::store::view::Status;

/// More letters than this are set in smaller type, so that they fit the same room.
const SHORT: usize = 60;

#[derive(PartialEq, Properties)]
pub struct StatusBarProps {
    pub ui: Ui,
    pub status: Status,
}

/// A live region. A screen reader speaks each sentence when its key is new: a report just once
/// however long it stays, and a notice or a refusal each time that the player causes it.
#[component]
pub fn StatusBar(StatusBarProps { ui, status }: &StatusBarProps) -> Html {
    let Status { mood, notices, report, remarks, headline, warnings, serial } = status;
    let length: usize =
        [notices, report, remarks, headline, warnings].map(|it| width(ui, it)).iter().sum();
    html! {
        <div class="status" data-long={flag(length > SHORT)} aria-live="polite">
            <div id="status" role="status" aria-atomic="false" data-mood={word(mood)}>
                { sentences(ui, notices, *serial) }
                <span class="report">{ sentences(ui, report, 0) }</span>
                { sentences(ui, remarks, 0) }
                <p class="warnings">{ sentences(ui, warnings, 0) }</p>
            </div>
            <p id="review">{ sentences(ui, headline, 0) }</p>
        </div>
    }
}

/// In letters. One that takes three bytes, as a Chinese character does, is twice as wide.
fn width(ui: &Ui, msgs: &[Msg]) -> usize {
    ui.words.say_all(msgs, "").chars().map(|letter| 1 + letter.len_utf8() / 3).sum()
}

pub fn sentences(ui: &Ui, msgs: &[Msg], serial: u32) -> Html {
    list(&mut msgs.iter().map(|msg| keyed(ui.words.say(msg) + " ", serial)))
}
