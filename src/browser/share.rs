//! The share sheet and the clipboard.

use super::js;
use crate::store::Sharing;

/// Hands `url` over, below any `text`, in the best way allowed.
pub async fn share(text: &str, url: &str, may_use_sheet: bool) -> Sharing {
    let navigator = js::global("navigator");
    if may_use_sheet {
        let data = js::options("{}");
        js::set(&data, "url", url);
        if !text.is_empty() {
            js::set(&data, "text", text);
        }
        let Err(error) = js::wait(&navigator, "share", &[&data]).await else {
            return Sharing::Sent;
        };
        match js::get(&error, "name").as_string().as_deref() {
            // The sheet from an earlier press is still open, and will report for itself.
            Some("InvalidStateError") => return Sharing::Sent,
            Some("AbortError") => return Sharing::Cancelled,
            _ => {}
        }
    }
    let (clipboard, whole) = (js::get(&navigator, "clipboard"), String::from(text) + url);
    let copied = js::wait(&clipboard, "writeText", &[&whole.into()]).await;
    if copied.is_ok() { Sharing::Copied } else { Sharing::Refused }
}
