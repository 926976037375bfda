//! The top of the game's screen.

use yew::prelude::*;

use super::{Button, Icon, Symbol, Text};
use crate::games::Kind;
use crate::store::{Activity, Dialog, Intent, Page, say};

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub activity: Activity,
    pub on_intent: Callback<Intent>,
    /// The activity's own tools.
    pub children: Html,
}

/// The game's name or the way back to the game, the activity's tools, Share and the menu.
#[component]
pub fn Header(HeaderProps { activity, on_intent, children }: &HeaderProps) -> Html {
    let send = |intent: Intent| on_intent.reform(move |_| intent.clone());
    // A study shows a cross, as an arrow would look like the timeline's button below.
    let way_back = if *activity == Activity::Study { Symbol::Close } else { Symbol::Back };
    html! {
        <div class="header">
            if *activity == Activity::Game {
                // It is hidden from screen readers, as the page's `h1` has the same words.
                <p class="logo" aria-hidden="true"><Text msg={say::app_name()} /></p>
            } else {
                <Button class="leave" icon={way_back} label={say::back_to_game()} onclick={send(Intent::go(Page::Play))} />
            }
            { children.clone() }
            <Button id="share" class="icon-only" icon={Symbol::Share} label={say::share()} onclick={send(Intent::open(Dialog::Share))} />
            <Button id="menu" class="icon-only" icon={Symbol::Menu} label={say::menu()} onclick={send(Intent::open(Dialog::Menu))} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BoardButtonProps {
    pub kind: Kind,
    pub onclick: Callback<MouseEvent>,
}

/// The board's name and its rule. It opens the chooser.
#[component]
pub fn BoardButton(BoardButtonProps { kind, onclick }: &BoardButtonProps) -> Html {
    html! {
        <button id="change-game" aria-haspopup="dialog" {onclick}>
            <span>
                <b><Text msg={say::board_name(*kind)} /></b>
                <small><Text msg={say::board_rule(*kind)} /></small>
            </span>
            <Icon symbol={Symbol::Down} />
            <span class="visually-hidden"><Text msg={say::change_game()} /></span>
        </button>
    }
}
