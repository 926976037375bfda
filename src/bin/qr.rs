//! Draws QR codes. It is a module of its own, so that only a player who asks for one fetches it.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::prelude::wasm_bindgen;

/// The blank modules that a scanner needs on each side.
const MARGIN: i32 = 4;

/// The `data:` address of a picture of `text` as a QR code, unless it is too long for one.
#[wasm_bindgen]
pub fn draw(text: &str) -> Option<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
    let side = code.size() + 2 * MARGIN;
    let mut picture = format!(
        "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' \
         shape-rendering='crispEdges'><path fill='white' d='M0 0h{side}v{side}H0'/><path d='"
    );
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            write!(picture, "M{} {}h1v1h-1", x + MARGIN, y + MARGIN).ok()?;
        }
    }
    Some(picture + "'/></svg>")
}

fn main() {}
