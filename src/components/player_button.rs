//! The button that asks who is playing.

use yew::prelude::*;

use super::{AvatarPicture, Text};
use crate::records::Player;
use crate::store::{Dialog, Intent, say};

#[derive(PartialEq, Properties)]
pub struct PlayerButtonProps {
    pub player: Player,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn PlayerButton(PlayerButtonProps { player, on_intent }: &PlayerButtonProps) -> Html {
    html! {
        <button id="player" aria-haspopup="dialog" onclick={on_intent.reform(|_| Intent::open(Dialog::Players))}>
            <AvatarPicture avatar={player.avatar} />
            <b><Text msg={say::player_name(player)} /></b>
            <span class="visually-hidden"><Text msg={say::change_player()} /></span>
        </button>
    }
}
