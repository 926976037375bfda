//! Every way to share what is on the board: a QR code, a link, a puzzle, or text.

use yew::prelude::*;

use super::StoreProps;
use crate::browser::share;
use crate::components::{Button, QrCode, Radio, RadioGroup, Symbol, Text};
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
        Ok(link @ Shared::Link(_)) => {
            let url = AttrValue::from(shared_text(link));
            html! {
                <>
                    <QrCode url={&url} />
                    <input readonly=true value={url} aria-label={words.say(&say::link_field())} />
                </>
            }
        }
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
            <div class="footer">
                if share::can_share() {
                    <Button class="primary" icon={Symbol::Share} label={say::send()} is_disabled={shared.is_err()} onclick={on_share.reform(|_| ShareIntent::Send)} />
                }
                <Button
                    class={classes!((!share::can_share()).then_some("primary"))}
                    icon={Symbol::Copy}
                    label={say::copy()}
                    is_disabled={shared.is_err()}
                    onclick={on_share.reform(|_| ShareIntent::Copy)}
                />
            </div>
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
