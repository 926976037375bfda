//! The share sheet and the clipboard.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{DomException, ShareData};

use crate::store::sharing::ShareResult;

// A browser may have neither of these. `web_sys` would then panic, whereas `catch` returns an
// error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

/// Whether the browser has a share sheet.
pub fn can_share() -> bool {
    Reflect::has(&gloo::utils::window().navigator(), &"share".into()).unwrap_or(false)
}

/// Offers `text` to the share sheet, as a link if `is_url`. If that cannot be done, it copies it.
///
/// Words and a link must go as one text. Given them apart, Copy in the share sheet of iOS takes only
/// the words.
pub async fn share(text: &str, is_url: bool) -> ShareResult {
    let data = ShareData::new();
    if is_url {
        data.set_url(text)
    } else {
        data.set_text(text)
    }
    let Err(error) = async { open_share_sheet(&data)?.await }.await else {
        return ShareResult::Sent;
    };
    match error.dyn_ref().map(DomException::name).as_deref() {
        // The sheet from an earlier press is still open, and will report for itself.
        Some("InvalidStateError") => ShareResult::Sent,
        Some("AbortError") => ShareResult::Cancelled,
        _ => copy(text).await,
    }
}

pub async fn copy(text: &str) -> ShareResult {
    match async { write_to_clipboard(text)?.await }.await {
        Ok(_) => ShareResult::Copied,
        Err(_) => ShareResult::Refused,
    }
}
