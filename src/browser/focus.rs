//! The keyboard focus, and the sheet that holds it while it is open.

use gloo::utils::{document, window};
use web_sys::Element;

use super::{js, listen};

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Focuses the first element that matches, and says if there was one. The page does not scroll.
pub fn on(selector: &str) -> bool {
    let options = js::options(r#"{"preventScroll":true}"#);
    find(selector).is_some_and(|element| js::call(&element, "focus", &[&options]).is_ok())
}

pub fn current() -> Option<Element> {
    document().active_element()
}

/// Whether an element that had the focus has been taken out of the page, and nothing has it now.
pub fn was_lost_by(element: &Element) -> bool {
    !js::get(element, "isConnected").is_truthy() && current() == find("body")
}

/// Whether the page is inside another.
pub fn is_embedded() -> bool {
    js::global("parent") != ***window()
}

/// Reports when the player closes the sheet by the browser's own means, or taps beside it.
pub fn watch_sheet(on_close: impl Fn() + Copy + 'static) {
    listen(
        &window(),
        "close",
        Box::new(move |_| {
            if find("dialog[open]").is_none() {
                on_close();
            }
        }),
    );
    // On the document, so that the second half of a double tap never gets this far.
    listen(
        &document(),
        "click",
        Box::new(move |event| {
            if js::get(&js::get(event, "target"), "tagName") == "DIALOG" {
                on_close();
            }
        }),
    );
}

/// Opens or closes the page's one `<dialog>`. The browser moves the focus into it, and back.
pub fn show_sheet(is_shown: bool) {
    if let Some(dialog) = find(if is_shown { "dialog:not([open])" } else { "dialog[open]" }) {
        js::call(&dialog, if is_shown { "showModal" } else { "close" }, &[]).ok();
    }
}
