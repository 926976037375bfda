//! What the plain HTML page holds for the app: where its files are, and any early tap.
//! `static/boot.js` is the other half.

use gloo::utils::window;
use web_sys::Element;

use super::{focus, js};
use crate::games::{Kind, Square};
use crate::store::typed;

pub struct Handover;

impl Handover {
    /// The element that the app draws in.
    pub fn root() -> Option<Element> {
        focus::find("#app")
    }

    pub fn tapped() -> Option<Square> {
        square(Self::root(), "data-tapped")
    }

    pub fn focused() -> Option<Square> {
        square(focus::current(), "id")
    }

    /// The address of one of this build's files.
    pub fn file(name: &str) -> String {
        Self::root().and_then(|root| root.get_attribute("data-files")).unwrap_or_default() + name
    }

    /// Says that the app is on the screen.
    pub fn finish() {
        if let Ok(event) = js::construct(&js::global("Event"), &[&"app-drawn".into()]) {
            js::call(&window(), "dispatchEvent", &[&event]).ok();
        }
    }
}

/// The square whose tile's id is in an attribute.
fn square(element: Option<Element>, attribute: &str) -> Option<Square> {
    Kind::Classic.square(typed::number(element?.get_attribute(attribute)?.strip_prefix("square")?)?)
}
