//! Keys pressed anywhere on the page.

use gloo::utils::window;

use super::{focus, js, listen};

pub struct Press {
    /// What the key means in the player's layout, and where it is on the keyboard.
    pub key: String,
    pub code: String,
    /// Ctrl, or ⌘.
    pub is_command: bool,
    pub is_shifted: bool,
    pub is_repeat: bool,
    /// Whether the focus is in a field, and if so whether that holds anything.
    pub field: Option<bool>,
    /// Whether the focus is on a button that is not one of the board's.
    pub is_on_control: bool,
}

/// Reports each press. One that `hear` has a use for does nothing else.
pub fn watch(hear: impl Fn(&Press) -> bool + 'static) {
    listen(
        &window(),
        "keydown",
        Box::new(move |event| {
            let is = |name| js::get(event, name).is_truthy();
            let text = |name| js::get(event, name).as_string().unwrap_or_default();
            let target = js::get(event, "target");
            let is_field = js::get(&target, "tagName") == "INPUT";
            let press = Press {
                key: text("key"),
                code: text("code"),
                is_command: is("ctrlKey") || is("metaKey"),
                is_shifted: is("shiftKey"),
                is_repeat: is("repeat"),
                field: is_field.then(|| js::get(&target, "value").is_truthy()),
                is_on_control: focus::find("button:focus:not(.tile)").is_some(),
            };
            if !is("altKey") && !is("isComposing") && hear(&press) {
                event.prevent_default();
            }
        }),
    );
}
