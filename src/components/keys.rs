//! What each key means.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::board::focus_tile;
use super::wiring::Store;
use crate::rules::{Rules, Square};
use crate::store::Action;

/// The shortcuts. They are heard only while the focus is inside the game.
pub fn shortcuts(store: &Store) -> Callback<KeyboardEvent> {
    let store = store.clone();
    Callback::from(move |event: KeyboardEvent| {
        let state = store.latest();
        let Some(action) = meaning(&event, state.number_with(0) > 0) else { return };
        event.prevent_default();
        // Where numbers can have two digits the focus follows them, so that Enter plays the first.
        let rules = state.position().rules();
        if let Action::Digit(digit) = action
            && let (Ok(square), 10..) = (rules.square(state.number_with(digit)), rules.area())
        {
            focus_tile(square);
        }
        store.dispatch(action);
    })
}

fn meaning(event: &KeyboardEvent, digit_waits: bool) -> Option<Action> {
    let target: Element = event.target_unchecked_into();
    let in_field = target.matches("input:not([type])").unwrap_or(false);
    let key = event.key().to_ascii_lowercase();
    if event.alt_key() || event.is_composing() {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        // A field with text in it keeps its own undo.
        let has_text =
            in_field && !event.target_unchecked_into::<HtmlInputElement>().value().is_empty();
        return match key.as_str() {
            _ if has_text => None,
            "z" if !event.shift_key() => Some(Action::Undo),
            "z" | "y" => Some(Action::Redo),
            _ => None,
        };
    }
    match key.as_str() {
        _ if in_field || event.repeat() => None,
        "n" => Some(Action::NewGame),
        "h" => Some(Action::Hint),
        "escape" => Some(Action::Dismiss),
        _ => {
            let moves_on =
                ["arrow", "home", "end", "backspace"].iter().any(|name| key.starts_with(name));
            digit(event).map(Action::Digit).or((digit_waits && moves_on).then_some(Action::Dismiss))
        }
    }
}

/// The digit on a key. Its place counts first: a French top row types `&é"` without Shift.
fn digit(event: &KeyboardEvent) -> Option<u8> {
    let (code, key) = (event.code(), event.key());
    let label = code.strip_prefix("Digit").or_else(|| code.strip_prefix("Numpad")).unwrap_or(&key);
    match label.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    }
}

/// Where a key takes the focus from `square`, as the ARIA grid pattern has it.
pub fn neighbour(event: &KeyboardEvent, rules: Rules, square: Square) -> Option<Square> {
    let (row, column) = rules.locate(square);
    let (bottom, right) = (rules.height() - 1, rules.width() - 1);
    let (row, column) = match event.key().as_str() {
        // With Num Lock off the number pad sends arrows, and it should still play.
        _ if event.alt_key() || event.meta_key() || digit(event).is_some() => return None,
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (bottom.min(row + 1), column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, right.min(column + 1)),
        "Home" => (if event.ctrl_key() { 0 } else { row }, 0),
        "End" => (if event.ctrl_key() { bottom } else { row }, right),
        _ => return None,
    };
    Some(rules.square_at(row, column))
}
