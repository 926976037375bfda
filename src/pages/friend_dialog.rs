//! One friend: the two names, and putting the friend away or removing them.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, NameField, Symbol, Text};
use crate::hooks::use_on_intent;
use crate::records::Name;
use crate::records::friend::Seat;
use crate::store::friends::FriendsIntent;
use crate::store::{Dialog, Intent, say};

#[component]
pub fn FriendDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let on_remove = on_intent.reform(|_| Intent::open(Dialog::RemoveFriend));
    let on_intent = on_intent.reform(Intent::Friends);
    let friend = store.friends.edited(store.records());
    let theirs = use_state(|| friend.map(|it| it.name().clone()).unwrap_or_default());
    let own = use_state(|| friend.map(|it| it.own.author().name.clone()).unwrap_or_default());
    let Some(friend) = friend else { return Html::default() };

    let topic = friend.topic();
    let set = |name: &UseStateHandle<Name>| {
        let name = name.setter();
        move |text: String| name.set(Name::new(&text))
    };
    let onsubmit = {
        let (theirs, own) = (theirs.clone(), own.clone());
        on_intent.reform(move |event: SubmitEvent| {
            event.prevent_default();
            FriendsIntent::Rename { topic, theirs: (*theirs).clone(), own: (*own).clone() }
        })
    };
    html! {
        <>
            if friend.seat != Seat::Watching {
                <form class="stack" {onsubmit}>
                    <NameField label={say::name_for_friend()} name={(*own).clone()} oninput={set(&own)} />
                    <NameField label={say::friends_name()} name={(*theirs).clone()} oninput={set(&theirs)} />
                    <button class="primary"><b><Text msg={say::name_done()} /></b></button>
                </form>
            }
            <div class="buttons">
                if !friend.is_put_away {
                    <Button icon={Symbol::Down} label={say::put_away()} onclick={on_intent.reform(move |_| FriendsIntent::PutAway(topic))} />
                }
                <Button icon={Symbol::Delete} label={say::remove_friend()} onclick={on_remove} />
            </div>
        </>
    }
}
