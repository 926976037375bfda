//! The frame of every dialog.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::text::Sentences;
use super::{Button, Symbol, Text};
use crate::protocol::Msg;
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub id: AttrValue,
    pub title: Msg,
    /// The status line is out of reach behind a dialog, so the dialog repeats its notices.
    pub notices: Vec<Msg>,
    pub serial: u32,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// It is open for as long as it is rendered. The browser moves the focus into it, and back.
#[component]
pub fn Modal(ModalProps { id, title, notices, serial, on_close, children }: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog: HtmlDialogElement = node.cast().expect("the dialog is rendered");
        dialog.show_modal().ok();
        move || dialog.close()
    });

    // The content fills the dialog, so only an event on the backdrop has the dialog as its target.
    // A drag from the content to the backdrop ends in such a click too, and must not close it.
    let is_on_backdrop = |event: &Event| event.target_dyn_into::<HtmlDialogElement>().is_some();
    let began_on_backdrop = use_mut_ref(|| false);
    let onpointerdown = {
        let began_on_backdrop = began_on_backdrop.clone();
        move |event: PointerEvent| *began_on_backdrop.borrow_mut() = is_on_backdrop(&event)
    };
    let onclick = {
        let on_close = on_close.clone();
        move |event: MouseEvent| {
            if began_on_backdrop.take() && is_on_backdrop(&event) {
                on_close.emit(());
            }
        }
    };

    html! {
        <dialog
            ref={node}
            {id}
            aria-labelledby="dialog-title"
            {onpointerdown}
            {onclick}
            onclose={on_close.reform(|_| ())}
        >
            <div class="page">
                <h2 id="dialog-title" tabindex="-1"><Text msg={title.clone()} /></h2>
                { children.clone() }
            </div>
            <p aria-live="polite"><Sentences msgs={notices.clone()} serial={*serial} /></p>
            <Button class="icon-only close" icon={Symbol::Close} label={say::close()} onclick={on_close.reform(|_| ())} />
        </dialog>
    }
}
