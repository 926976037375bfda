//! A link to share, and the buttons that send it.

use yew::prelude::*;

use super::{Button, QrCode, Symbol};
use crate::browser::share;
use crate::hooks::use_words;
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct LinkPreviewProps {
    pub url: AttrValue,
}

/// As a QR code, and as text that can be copied by hand.
#[component]
pub fn LinkPreview(LinkPreviewProps { url }: &LinkPreviewProps) -> Html {
    let words = use_words();
    html! {
        <>
            <QrCode {url} />
            <input readonly=true value={url} aria-label={words.say(&say::link_field())} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShareButtonsProps {
    pub is_disabled: bool,
    pub on_send: Callback<MouseEvent>,
    pub on_copy: Callback<MouseEvent>,
}

/// Send, if the device has a share sheet, and Copy.
#[component]
pub fn ShareButtons(
    &ShareButtonsProps { is_disabled, ref on_send, ref on_copy }: &ShareButtonsProps,
) -> Html {
    let copy_class = classes!((!share::can_share()).then_some("primary"));
    html! {
        <div class="footer side-by-side">
            if share::can_share() {
                <Button class="primary" icon={Symbol::Share} label={say::send()} {is_disabled} onclick={on_send} />
            }
            <Button class={copy_class} icon={Symbol::Copy} label={say::copy()} {is_disabled} onclick={on_copy} />
        </div>
    }
}
