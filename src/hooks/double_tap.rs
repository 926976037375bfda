//! Makes a double tap one tap, wherever it lands.
//!
//! The first of the two often changes what lies under the finger, so this cannot be left to each
//! control. One that is meant to be pressed quickly, such as Undo, has `data-repeats`.

use web_sys::Element;
use yew::prelude::*;

use super::listener::use_window_event;

/// A tap this soon after another, and this near it, is its second half.
const SOON_MS: f64 = 320.0;
const NEAR_PX: u32 = 24;
/// A tap on a control that appeared under the finger less than this long ago was not aimed at it.
const UNSEEN_MS: f64 = 500.0;

struct Tap {
    time: f64,
    x: i32,
    y: i32,
    /// The id of the control that it landed on, or else its words.
    label: Option<String>,
    /// Whether that control has a use for a second tap.
    may_repeat: bool,
    /// Whether a finger made it on a board that takes two taps for a move. A tap on the next square
    /// there corrects a slip, and can play nothing by itself.
    is_aiming: bool,
}

impl Tap {
    fn of(click: &MouseEvent, is_touch: bool) -> Self {
        let closest =
            |selector: &str| click.target_dyn_into::<Element>()?.closest(selector).ok()?;
        Self {
            time: click.time_stamp(),
            x: click.client_x(),
            y: click.client_y(),
            label: closest("button, label")
                .and_then(|control| control.get_attribute("id").or_else(|| control.text_content())),
            may_repeat: closest("[data-repeats], input:not([type=radio])").is_some(),
            is_aiming: is_touch && closest("[data-two-taps]").is_some(),
        }
    }

    fn is_second_half_of(&self, first: &Self) -> bool {
        let is_near = self.x.abs_diff(first.x) < NEAR_PX && self.y.abs_diff(first.y) < NEAR_PX;
        let gap = self.time - first.time;
        if self.label == first.label {
            is_near && gap < SOON_MS && !self.may_repeat
        } else {
            is_near && gap < UNSEEN_MS && !(self.is_aiming && first.is_aiming)
        }
    }
}

#[hook]
pub fn use_double_tap_guard() {
    let is_touch = use_mut_ref(|| false);
    let last = use_mut_ref(|| None::<Tap>);

    let pointer = is_touch.clone();
    use_window_event("pointerdown", move |event: PointerEvent| {
        pointer.replace(event.pointer_type() == "touch");
    });
    use_window_event("click", move |click: MouseEvent| {
        // `detail` counts a mouse's quick clicks. It is 0 for a key or a script.
        if click.detail() == 0 {
            return;
        }
        let tap = Tap::of(&click, *is_touch.borrow());
        let may_be_second = *is_touch.borrow() || click.detail() > 1;
        if may_be_second && last.borrow().as_ref().is_some_and(|first| tap.is_second_half_of(first))
        {
            click.stop_propagation();
            click.prevent_default();
        } else {
            last.replace(Some(tap));
        }
    });
}
