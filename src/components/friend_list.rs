//! The list of friends, and the button that leads to one who is waiting.

use yew::prelude::*;

use super::{Button, Icon, Picture, Symbol, Text};
use crate::hooks::use_words;
use crate::store::friends::{FriendRow, FriendsIntent};
use crate::store::{Intent, say};

#[derive(PartialEq, Properties)]
pub struct FriendListProps {
    pub friends: Vec<FriendRow>,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn FriendList(FriendListProps { friends, on_intent }: &FriendListProps) -> Html {
    let words = use_words();
    let row = |friend: &FriendRow| {
        let (topic, [wins, draws, losses]) = (friend.topic, friend.score.map(|it| it as usize));
        let class = classes!(
            "row",
            friend.is_waiting.then_some("next"),
            friend.is_put_away.then_some("put-away")
        );
        html! {
            <li key={hex::encode(topic.0)}>
                <button
                    {class}
                    data-friend={words.say(&friend.name)}
                    data-turn={friend.turn.to_string()}
                    onclick={on_intent.reform(move |_| Intent::Friends(FriendsIntent::Open(topic)))}
                >
                    <Picture game={friend.game.clone()} />
                    <span class="caption">
                        <b><Text msg={say::pairing(friend.name.clone(), say::board_name(friend.game.kind()))} /></b>
                        <small class="turn"><Text msg={friend.summary.clone()} /></small>
                        <small><Text msg={say::score_line(wins, draws, losses)} /></small>
                    </span>
                </button>
                <Button
                    class="icon-only"
                    icon={Symbol::Edit}
                    label={say::edit_friend(friend.name.clone())}
                    onclick={on_intent.reform(move |_| Intent::Friends(FriendsIntent::Edit(topic)))}
                />
            </li>
        }
    };
    html! {
        if !friends.is_empty() {
            <section id="friends" aria-labelledby="friends-title">
                <h3 id="friends-title"><Text msg={say::friends_title()} /></h3>
                <ol class="games">{ for friends.iter().map(row) }</ol>
            </section>
            <h3><Text msg={say::games_title()} /></h3>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct WaitingFriendProps {
    pub friend: Option<FriendRow>,
    pub on_intent: Callback<Intent>,
}

/// It is a live region, so it is there even when nobody is waiting.
#[component]
pub fn WaitingFriend(WaitingFriendProps { friend, on_intent }: &WaitingFriendProps) -> Html {
    html! {
        <div class="waiting" aria-live="polite">
            if let Some(FriendRow { topic, name, .. }) = friend.clone() {
                <button onclick={on_intent.reform(move |_| Intent::Friends(FriendsIntent::Open(topic)))}>
                    <b><Text msg={say::is_waiting(name)} /></b>
                    <Icon symbol={Symbol::Forward} />
                </button>
            }
        </div>
    }
}
