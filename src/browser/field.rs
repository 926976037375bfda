//! The page's text fields and its slider.

use web_sys::Event;

use super::{focus, js};

/// The value of the field that an event came from.
pub fn value(event: &Event) -> String {
    js::get(&js::get(event, "target"), "value").as_string().unwrap_or_default()
}

/// Takes the text out of the move field. Text that `is_good` refuses stays, selected, so that it
/// can be mended or typed over.
pub fn take_move(is_good: impl Fn(&str) -> bool) -> String {
    let Some(field) = focus::find("#move") else { return String::new() };
    let text = js::get(&field, "value").as_string().unwrap_or_default();
    if is_good(&text) {
        js::set(&field, "value", "");
    } else {
        js::call(&field, "select", &[]).ok();
    }
    text
}
