//! The share sheet and the clipboard.

use js_sys::Promise;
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

/// Offers `url` to the share sheet, below any `text`. If that cannot be done, it copies them.
pub async fn share(text: &str, url: &str) -> ShareResult {
    let data = ShareData::new();
    data.set_url(url);
    if !text.is_empty() {
        data.set_text(text);
    }
    let Err(error) = async { open_share_sheet(&data)?.await }.await else {
        return ShareResult::Sent;
    };
    match error.dyn_ref().map(DomException::name).as_deref() {
        // The sheet from an earlier press is still open, and will report for itself.
        Some("InvalidStateError") => ShareResult::Sent,
        Some("AbortError") => ShareResult::Cancelled,
        _ => copy(text, url).await,
    }
}

pub async fn copy(text: &str, url: &str) -> ShareResult {
    if copy_text(&format!("{text}{url}")).await {
        ShareResult::Copied
    } else {
        ShareResult::Refused
    }
}

/// Returns true if the clipboard took the text.
pub async fn copy_text(text: &str) -> bool {
    async { write_to_clipboard(text)?.await }.await.is_ok()
}
