//! Every way to share what is on the board: a QR code, a link, a puzzle, or text.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, LinkPreview, Radio, RadioGroup, ShareButtons, Symbol, Text};
use crate::hooks::{shared_text, use_on_intent, use_words};
use crate::protocol::Msg;
use crate::store::sharing::{Format, ShareIntent, Shared};
use crate::store::{Intent, say, selectors};

#[component]
pub fn ShareDialog(StoreProps { store }: &StoreProps) -> Html {
    let words = use_words();
    let on_share = use_on_intent(store).reform(Intent::Share);
    let (formats, chosen) = (selectors::share_formats(store), store.sharing.format());
    let shared = selectors::shared(store);
    let preview = match &shared {
        Ok(link @ Shared::Link(_)) => html! { <LinkPreview url={shared_text(link)} /> },
        Ok(game @ Shared::Text(_)) => html! {
            <textarea class="game-text" readonly=true value={shared_text(game)} aria-label={words.say(&say::game_text())} />
        },
        Err(_) => Html::default(),
    };
    html! {
        <>
            if !formats.is_empty() {
                <RadioGroup legend={say::share_what()} class="formats">
                    for &format in formats {
                        <Radio name="format" checked={format == chosen} onchange={on_share.reform(move |_| ShareIntent::Choose(format))}>
                            <b><Text msg={name(format)} /></b>
                        </Radio>
                    }
                </RadioGroup>
            }
            <div class="preview">
                { preview }
                <p role="status">
                    if let Err(why) = shared.clone() {
                        <Text msg={why} />
                    }
                </p>
                if !formats.is_empty() && chosen == Format::Link {
                    <Button
                        class="row switch"
                        label={say::with_answers()}
                        is_on={store.sharing.shows_values()}
                        onclick={on_share.reform(|_| ShareIntent::ToggleValues)}
                    />
                }
                if chosen == Format::Puzzle && shared.is_ok() {
                    <Button class="row" icon={Symbol::Puzzles} label={say::open()} onclick={on_share.reform(|_| ShareIntent::Open)} />
                }
            </div>
            <ShareButtons
                is_disabled={shared.is_err()}
                on_send={on_share.reform(|_| ShareIntent::Send)}
                on_copy={on_share.reform(|_| ShareIntent::Copy)}
            />
        </>
    }
}

fn name(format: Format) -> Msg {
    match format {
        Format::Link => say::share_link(),
        Format::Puzzle => say::puzzle_title(),
        Format::Moves => say::moves(),
        Format::Position => say::share_position(),
    }
}
