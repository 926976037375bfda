//! Files: those of the site that are fetched when needed, and the player's own.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAnchorElement, MouseEvent, Response, Url};

use super::boot;

/// How long a download has to read its text, before the memory is given back.
const DOWNLOAD_MS: u32 = 60_000;

/// The text of one of this build's files.
pub async fn fetch(name: &str) -> Option<String> {
    let response = window().fetch_with_str(&boot::file_url(name)).await.ok()?;
    response.unchecked_into::<Response>().text().ok()?.await.ok()?.as_string()
}

pub async fn read(file: &Blob) -> Option<String> {
    file.text().await.ok()?.as_string()
}

/// Asks the browser to download `text` as a file.
pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.dispatch_event(&MouseEvent::new("click")?.into())?;
    Timeout::new(DOWNLOAD_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
