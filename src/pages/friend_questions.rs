//! The dialogs about friends that ask one short question.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, Icon, Picture, RowButton, Symbol, Text};
use crate::hooks::use_on_intent;
use crate::protocol::Msg;
use crate::records::friend::{Role, Snapshot};
use crate::records::{Opponent, Setup};
use crate::store::friends::FriendsIntent;
use crate::store::game::GameIntent;
use crate::store::navigation::NavigationIntent;
use crate::store::sharing::ShareIntent;
use crate::store::{Intent, say};

/// Is the friend here, or far away?
#[component]
pub fn WhereDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let setup = Setup { opponent: Opponent::Remote, ..store.game.current().setup };
    let name = store.records().current_player().name;
    html! {
        <>
            <RowButton
                title={say::friend_is_here()}
                details={vec![say::about_opponent(Opponent::Friend)]}
                onclick={on_intent.reform(|_| Intent::Game(GameIntent::SwitchOpponent))}
            >
                <Icon symbol={Symbol::Friend} />
            </RowButton>
            <RowButton
                title={say::friend_is_far()}
                details={vec![store.common.device.about_remote_play()]}
                onclick={on_intent.reform(move |_| Intent::Friends(FriendsIntent::Invite(setup, name.clone())))}
            >
                <Icon symbol={Symbol::Remote} />
            </RowButton>
        </>
    }
}

/// Resigning cannot be undone, so it takes a second tap.
#[component]
pub fn ResignDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let Some(topic) = store.friends.on_board(store.records()).map(|friend| friend.topic()) else {
        return Html::default();
    };
    html! {
        <>
            <Button class="primary" icon={Symbol::Flag} label={say::resign()} onclick={on_intent.reform(|_| Intent::Friends(FriendsIntent::Resign))} />
            <Button label={say::put_away_for_now()} onclick={on_intent.reform(move |_| Intent::Friends(FriendsIntent::PutAway(topic)))} />
            <Button label={say::keep_playing()} onclick={on_intent.reform(|_| Intent::Navigation(NavigationIntent::CloseDialog))} />
        </>
    }
}

/// So does removing a friend.
#[component]
pub fn RemoveFriendDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let Some(topic) = store.friends.edited(store.records()).map(|friend| friend.topic()) else {
        return Html::default();
    };
    html! {
        <>
            <p><Text msg={say::remove_friend_about()} /></p>
            <Button class="danger" icon={Symbol::Delete} label={say::remove_for_good()} onclick={on_intent.reform(move |_| Intent::Friends(FriendsIntent::Remove(topic)))} />
            <Button label={say::keep_friend()} onclick={on_intent.reform(|_| Intent::Navigation(NavigationIntent::CloseDialog))} />
        </>
    }
}

/// Which of the two seats is the watcher's own?
#[component]
pub fn SeatDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let Some(friend) = store.friends.on_board(store.records()) else { return Html::default() };
    html! {
        <>
            <p><Text msg={say::seat_about()} /></p>
            for role in Role::BOTH {
                <Button
                    icon={Symbol::from(friend.shown_round().mark_of(role))}
                    label={say::seat_of(say::friend_name(&friend.own.person(role).name), friend.shown_round().mark_of(role))}
                    onclick={on_intent.reform(move |_| Intent::Friends(FriendsIntent::AskForSeat(role)))}
                />
            }
        </>
    }
}

/// The two friends' games differ. Whose should stand?
#[component]
pub fn DifferDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let friend = store.friends.on_board(store.records());
    let Some((friend, theirs)) = friend.and_then(|it| Some((it, it.heard.as_ref()?))) else {
        return Html::default();
    };
    let choice = |Snapshot { series, .. }: &Snapshot, title: Msg, intent: Intent| {
        let game = &series.shown_to(friend.role()).game;
        let [wins, draws, losses] = series.score(friend.role()).map(|count| count as usize);
        let details =
            vec![say::move_count(game.played().len()), say::score_line(wins, draws, losses)];
        html! {
            <RowButton class="friend" {title} {details} onclick={on_intent.reform(move |_| intent.clone())}>
                <Picture game={game.clone()} />
            </RowButton>
        }
    };
    html! {
        <>
            <p><Text msg={say::differ_about()} /></p>
            { choice(theirs, say::take_theirs(say::friend_name(friend.name())), Intent::Friends(FriendsIntent::TakeTheirs)) }
            { choice(&friend.own, say::send_mine(), Intent::Share(ShareIntent::Send)) }
        </>
    }
}
