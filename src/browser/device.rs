//! What the browser says of the device.

use gloo::utils::window;

use crate::store::Language;
use crate::store::common::Device;

pub fn describe() -> Device {
    let languages = window().navigator().languages();
    Device {
        language: languages.iter().find_map(|tag| Language::of(&tag.as_string()?)),
        relay: super::boot::relay(),
        is_touch_screen: window()
            .match_media("(pointer: coarse)")
            .ok()
            .flatten()
            .is_some_and(|it| it.matches()),
    }
}
