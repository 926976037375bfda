//! What each key asks for.

use crate::browser::keyboard::Press;
use crate::store::records::Setting;
use crate::store::{Intent, State, Step, typed};

pub fn intent(press: &Press, state: &State) -> Option<Intent> {
    // A key that types a Latin letter means that letter, and any other means the one in its place.
    let letter = match (press.key.as_bytes(), press.code.as_bytes()) {
        (&[letter @ (b'a'..=b'z' | b'A'..=b'Z')], _) | (_, &[b'K', b'e', b'y', letter]) => letter,
        _ => 0,
    };
    let letter = letter.to_ascii_lowercase();
    // Text in a field has an undo of its own.
    if press.is_command && press.field != Some(true) && state.hears_undo() {
        match (letter, press.is_shifted) {
            (b'z', false) => return Some(Intent::Undo),
            (b'z' | b'y', _) => return Some(Intent::Redo),
            _ => {}
        }
    }
    if press.field.is_some() || !state.hears_keys() {
        return None;
    }
    let step = match (press.key.as_str(), press.is_command) {
        ("Home", true) => Step::First,
        ("End", true) => Step::Last,
        (_, true) => return None,
        ("Home", _) => Step::RowStart,
        ("End", _) => Step::RowEnd,
        ("ArrowUp", _) => Step::Up,
        ("ArrowDown", _) => Step::Down,
        ("ArrowLeft", _) => Step::Left,
        ("ArrowRight", _) => Step::Right,
        ("Escape", _) => return Some(Intent::Dismiss),
        ("Backspace", _) if state.awaits_digit() => return Some(Intent::Dismiss),
        ("Enter", _) if state.awaits_digit() && !press.is_on_control => return Some(Intent::Enter),
        _ if press.is_repeat || !state.library.is_on(Setting::Shortcuts) => return None,
        _ => return shortcut(press, letter),
    };
    Some(Intent::Step(step))
}

fn shortcut(press: &Press, letter: u8) -> Option<Intent> {
    match letter {
        b'n' => Some(Intent::NewGame),
        b'h' => Some(Intent::Hint),
        // A French keyboard's top row types symbols, and a number pad may be unlocked.
        _ => typed::number(&press.key)
            .or_else(|| {
                typed::number(
                    press.code.strip_prefix("Digit").or(press.code.strip_prefix("Numpad"))?,
                )
            })
            .map(Intent::Digit),
    }
}
