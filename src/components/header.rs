//! The top of the game's screen: the board's name and rule, and the menu.

use yew::prelude::*;

use super::{Button, Icon, Symbol, Text};
use crate::games::Kind;
use crate::store::{Dialog, Intent, Page, say};

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub kind: Kind,
    /// Whether a study, a puzzle or a lesson lies over the game.
    pub can_leave: bool,
    pub on_intent: Callback<Intent>,
    /// Tools that take the place of the board's name.
    pub tools: Option<Html>,
    /// Whatever goes before the menu.
    pub children: Html,
}

#[component]
pub fn Header(HeaderProps { kind, can_leave, on_intent, tools, children }: &HeaderProps) -> Html {
    html! {
        <div class="header">
            if *can_leave {
                <Button
                    class="leave"
                    icon={Symbol::Back}
                    label={say::back_to_game()}
                    onclick={on_intent.reform(|_| Intent::Go(Page::Play))}
                />
            }
            if let Some(tools) = tools {
                <div class="study-tools">{ tools.clone() }</div>
            } else {
                <button id="change-game" onclick={on_intent.reform(|_| Intent::Open(Dialog::Setup))}>
                    <b><Text msg={say::board_name(*kind)} /></b>
                    <Icon symbol={Symbol::Down} />
                    <small><Text msg={say::board_rule(*kind)} /></small>
                </button>
            }
            { children.clone() }
            <Button
                id="menu"
                class="icon-only"
                icon={Symbol::Menu}
                label={say::menu()}
                onclick={on_intent.reform(|_| Intent::Open(Dialog::Menu))}
            />
        </div>
    }
}
