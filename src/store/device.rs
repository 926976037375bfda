//! What the page knows of the device that it runs on.

use super::Language;

#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The first of ours among the languages that the browser prefers.
    pub language: Option<Language>,
    /// Whether it is worked by finger, and so may well have no keyboard.
    pub is_touch_screen: bool,
    /// The origin of the relay for live games, if the site was built with one.
    pub relay: Option<String>,
}
