//! What the player did to the plain HTML board while the app was loading.

use gloo::utils::document;
use web_sys::Element;

/// Read from the page just before the app replaces it. `static/boot.js` is the other half.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handover {
    /// The number of the square that was tapped.
    pub tapped: Option<usize>,
    /// The id of the element with the focus.
    pub focused: Option<String>,
}

impl Handover {
    /// The element that the app draws in.
    pub fn root() -> Option<Element> {
        document().get_element_by_id("app")
    }

    pub fn read() -> Self {
        let tapped = Self::root().and_then(|root| root.get_attribute("data-tapped"));
        Self {
            tapped: tapped
                .and_then(|number| number.parse::<u32>().ok())
                .map(|number| number as usize),
            focused: document()
                .active_element()
                .map(|element| element.id())
                .filter(|id| !id.is_empty()),
        }
    }
}
