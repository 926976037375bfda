//! The keyboard's focus.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::boot;
use crate::games::Square;

pub fn current() -> Option<Element> {
    document().active_element()
}

/// Tries the selectors in turn, and focuses the first element found. The page does not scroll.
pub fn first_of(selectors: &[&str]) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
        element.focus_with_options(&options).ok();
    }
}

/// Looks only in the app. The plain HTML board has the same ids, and may still be on screen.
fn find(selector: &str) -> Option<HtmlElement> {
    boot::root().query_selector(selector).ok()??.dyn_into().ok()
}

/// Scrolls just enough to show whatever has the focus.
pub fn scroll_to_current() {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = current() {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Whether the page has the focus, on an element that matches.
pub fn is_on(selector: &str) -> bool {
    document().has_focus() == Ok(true)
        && current().is_some_and(|it| it.matches(selector) == Ok(true))
}

pub fn tile(square: Square) {
    first_of(&[&format!("#square{}", square.number())]);
}

/// Whether an element that had the focus has been taken out of the page, and nothing has it now.
pub fn was_lost_by(element: &Element) -> bool {
    !element.is_connected() && current() == Some(body().into())
}
