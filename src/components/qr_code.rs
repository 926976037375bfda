//! A link as a QR code.

use qrcodegen::QrCodeEcc;
use yew::prelude::*;

use super::Text;
use crate::hooks::use_words;
use crate::store::say;

/// The blank modules that a scanner needs on each side.
const MARGIN: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub url: AttrValue,
}

#[component]
pub fn QrCode(QrCodeProps { url }: &QrCodeProps) -> Html {
    let label = use_words().say(&say::code_label());
    let Ok(code) = qrcodegen::QrCode::encode_text(url, QrCodeEcc::Medium) else {
        return html! { <p><Text msg={say::code_too_long()} /></p> };
    };
    let side = code.size() + 2 * MARGIN;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1", x + MARGIN, y + MARGIN))
        .collect();
    // As an image it can be saved or copied, and no dark theme recolours it.
    let src = format!(
        "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' \
         shape-rendering='crispEdges'><path fill='white' d='M0 0h{side}v{side}H0'/>\
         <path d='{dark}'/></svg>"
    );
    html! { <img class="qr-code" {src} alt={label} /> }
}
