//! The top of the game's screen: the game's name, the board, the sound and the menu.

use yew::prelude::*;

use super::{Button, Icon, Symbol, Text};
use crate::games::Kind;
use crate::records::Setting;
use crate::store::settings::SettingsIntent;
use crate::store::{Dialog, Intent, Page, say};

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub kind: Kind,
    /// Whether a study, a puzzle or a lesson lies over the game.
    pub can_leave: bool,
    pub has_sound: bool,
    pub on_intent: Callback<Intent>,
    /// Tools that take the place of the board's name and the sound.
    pub tools: Option<Html>,
}

#[component]
pub fn Header(HeaderProps { kind, can_leave, has_sound, on_intent, tools }: &HeaderProps) -> Html {
    let send = |intent: Intent| on_intent.reform(move |_| intent.clone());
    html! {
        <div class="header">
            if *can_leave {
                // A study shows a cross, as an arrow would look like the timeline's button below.
                <Button class="leave" icon={if tools.is_some() { Symbol::Close } else { Symbol::Back }} label={say::back_to_game()} onclick={send(Intent::go(Page::Play))} />
            } else {
                // It is hidden from screen readers, as the page's `h1` has the same words.
                <p class="logo" aria-hidden="true"><Text msg={say::app_name()} /></p>
            }
            if let Some(tools) = tools {
                <div class="study-tools">{ tools.clone() }</div>
            } else {
                <button id="change-game" aria-haspopup="dialog" onclick={send(Intent::open(Dialog::Setup))}>
                    <span>
                        <b><Text msg={say::board_name(*kind)} /></b>
                        <small><Text msg={say::board_rule(*kind)} /></small>
                    </span>
                    <Icon symbol={Symbol::Down} />
                    <span class="visually-hidden"><Text msg={say::change_game()} /></span>
                </button>
                <Button
                    id="sound"
                    class="icon-only"
                    icon={if *has_sound { Symbol::Sound } else { Symbol::Muted }}
                    label={say::sound()}
                    is_on={*has_sound}
                    onclick={send(Intent::Settings(SettingsIntent::Toggle(Setting::Sound)))}
                />
            }
            <Button id="menu" class="icon-only" icon={Symbol::Menu} label={say::menu()} onclick={send(Intent::open(Dialog::Menu))} />
        </div>
    }
}
