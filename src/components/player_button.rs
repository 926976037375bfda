//! The button that asks who is playing.

use yew::prelude::*;

use super::{AvatarPicture, Text};
use crate::records::Player;
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct PlayerButtonProps {
    pub player: Player,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub fn PlayerButton(PlayerButtonProps { player, onclick }: &PlayerButtonProps) -> Html {
    html! {
        <button id="player" aria-haspopup="dialog" {onclick}>
            <AvatarPicture avatar={player.avatar} />
            <b><Text msg={say::player_name(player)} /></b>
            <span class="visually-hidden"><Text msg={say::change_player()} /></span>
        </button>
    }
}
