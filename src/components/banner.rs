//! The name of the puzzle or lesson, above the board.

use yew::prelude::*;

use super::{Icon, Symbol, Text};
use crate::games::Mark;
use crate::protocol::Msg;

#[derive(PartialEq, Properties)]
pub struct BannerProps {
    /// The player's side, once there is a move to make.
    pub mark: Option<Mark>,
    pub title: Msg,
    pub details: Vec<Msg>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Banner(BannerProps { mark, title, details, children }: &BannerProps) -> Html {
    html! {
        <div class="banner">
            <Icon symbol={mark.map_or(Symbol::Learn, Symbol::from)} />
            <p class="caption">
                <b><Text msg={title.clone()} /></b>
                for msg in details.iter().cloned() {
                    <small><Text {msg} /></small>
                }
            </p>
            { children.clone() }
        </div>
    }
}
