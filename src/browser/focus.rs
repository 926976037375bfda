//! Moving the keyboard focus and the view.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Focuses the first element that matches, if there is one.
pub fn on(selector: &str) {
    if let Some(element) = find(selector) {
        element.focus().ok();
    }
}

/// Like [`on`], but leaves the page scrolled as it is.
pub fn quietly_on(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = find(selector) {
        element.focus_with_options(&options).ok();
    }
}

/// Scrolls back up to the first element that matches, if it is above the window.
pub fn reveal(selector: &str) {
    if let Some(element) =
        find(selector).filter(|element| element.get_bounding_client_rect().top() < 0.0)
    {
        element.scroll_into_view();
    }
}

/// Whether the page is inside another, from which it must not steal the focus.
pub fn is_embedded() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

/// Whether the page has the focus, but nothing in it does.
pub fn is_nowhere() -> bool {
    let on_body = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
    on_body && document().has_focus().unwrap_or(false)
}
