//! Keys that work anywhere on the page.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::Store;
use super::listener::use_window_event;
use crate::browser::focus;
use crate::games::Kind;
use crate::records::Setting;
use crate::store::board::Direction;
use crate::store::game::GameIntent;
use crate::store::{Action, Event, Intent, Page, State, selectors, typed};

#[hook]
pub fn use_keys(store: &Store) {
    let store = store.clone();
    use_window_event("keydown", move |press: KeyboardEvent| {
        let Some(action) = action_for(&press, &store) else { return };
        press.prevent_default();
        let moves_focus = matches!(
            action,
            Action::Event(_) | Action::Intent(Intent::Column(_) | Intent::Digit(_))
        );
        store.dispatch(action.into());
        // This is not in an effect, as on a slow device the next key can come before the render.
        if moves_focus {
            focus::tile(selectors::tab_stop(&store));
            focus::scroll_to_current();
        }
    });
}

fn action_for(press: &KeyboardEvent, state: &State) -> Option<Action> {
    // Autofill sends a `keydown` that is no keyboard event.
    let is_key = press.has_type::<KeyboardEvent>();
    if !is_key || press.alt_key() || press.is_composing() || state.navigation.dialog().is_some() {
        return None;
    }
    let page = state.navigation.page();
    let field = press.target_dyn_into::<HtmlInputElement>();
    let has_text = field.is_some_and(|field| field.type_() == "text" && !field.value().is_empty());
    let has_command = press.ctrl_key() || press.meta_key();
    // Text in a field has an undo of its own. In History, Undo brings back what was deleted.
    let may_undo = !has_text && matches!(page, Page::Play | Page::History);

    match letter(press) {
        Some('z') if has_command && may_undo && !press.shift_key() => Some(Intent::Undo.into()),
        Some('z' | 'y') if has_command && may_undo => Some(Intent::Redo.into()),
        _ if is_on(press, "input, select, textarea") || page != Page::Play => None,
        _ if has_command => match press.key().as_str() {
            "Home" => Some(Event::ArrowKey(Direction::First).into()),
            "End" => Some(Event::ArrowKey(Direction::Last).into()),
            _ => None,
        },
        _ => board_action(press, state),
    }
}

fn board_action(press: &KeyboardEvent, state: &State) -> Option<Action> {
    // This comes first, as with NumLock off the number pad reports its digits as arrow keys.
    if let Some(intent) =
        shortcut(press, state.kind()).filter(|_| state.common.is_on(Setting::Shortcuts))
    {
        return (!press.repeat()).then(|| intent.into());
    }
    let is_typing = state.board.input.typing().is_some();
    let step = |direction: Direction| Some(Event::ArrowKey(direction).into());
    match press.key().as_str() {
        "ArrowUp" => step(Direction::Up),
        "ArrowDown" => step(Direction::Down),
        "ArrowLeft" => step(Direction::Left),
        "ArrowRight" => step(Direction::Right),
        "Home" => step(Direction::RowStart),
        "End" => step(Direction::RowEnd),
        "Escape" => Some(Intent::Dismiss.into()),
        "Backspace" if is_typing => Some(Intent::Dismiss.into()),
        "Enter" if is_typing && !is_on(press, "button:not(.tile)") => Some(Intent::Enter.into()),
        _ => None,
    }
}

/// Whether the key was pressed on an element that `selector` matches.
fn is_on(press: &KeyboardEvent, selector: &str) -> bool {
    press.target_dyn_into::<Element>().is_some_and(|it| it.matches(selector) == Ok(true))
}

/// Where squares have names, a column's letter begins one, even if it is H or N.
fn shortcut(press: &KeyboardEvent, kind: Kind) -> Option<Intent> {
    // A French keyboard's top row types symbols, so the key's place counts too.
    let code = press.code();
    let place = code.strip_prefix("Digit").or(code.strip_prefix("Numpad"));
    let column =
        letter(press).and_then(typed::column).filter(|&it| kind.is_lettered() && it < kind.side());
    match letter(press) {
        _ if press.key() == "?" => Some(Intent::Hint),
        _ if column.is_some() => column.map(Intent::Column),
        Some('n') => Some(Intent::Game(GameIntent::New)),
        Some('h') => Some(Intent::Hint),
        Some('r') => Some(Intent::Describe),
        _ => typed::number(&press.key()).or_else(|| typed::number(place?)).map(Intent::Digit),
    }
}

/// The Latin letter that a key types or, on another layout, the one in its place.
fn letter(press: &KeyboardEvent) -> Option<char> {
    let typed = press.key().parse().ok().filter(char::is_ascii_alphabetic);
    let letter = typed.or_else(|| press.code().strip_prefix("Key")?.parse().ok())?;
    Some(letter.to_ascii_lowercase())
}
