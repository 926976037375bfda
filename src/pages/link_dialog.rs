//! The link to what is on the board, as a QR code and as text.

use yew::prelude::*;

use super::StoreProps;
use crate::browser::address;
use crate::components::{Button, QrCode};
use crate::formats::link;
use crate::hooks::{use_on_intent, use_words};
use crate::store::sharing::ShareIntent;
use crate::store::{Intent, say, selectors};

#[component]
pub fn LinkDialog(StoreProps { store }: &StoreProps) -> Html {
    let words = use_words();
    let on_intent = use_on_intent(store);
    let url = AttrValue::from(address::to_share(&link::write(&selectors::link(store))));
    html! {
        <>
            <QrCode url={&url} />
            <input readonly=true value={url} aria-label={words.say(&say::link_field())} />
            <Button class="primary" label={say::copy_link()} onclick={on_intent.reform(|_| Intent::Share(ShareIntent::CopyLink))} />
        </>
    }
}
