//! The chooser's questions about a friend who is far away.

use yew::prelude::*;

use crate::components::{NameField, Radio, RadioGroup, Text};
use crate::hooks::Store;
use crate::records::Name;
use crate::records::friend::Seat;
use crate::store::game::{Change, Draft};
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct RemoteFriendProps {
    pub store: Store,
    pub draft: Draft,
    pub onchange: Callback<Change>,
}

#[component]
pub fn RemoteFriend(RemoteFriendProps { store, draft, onchange }: &RemoteFriendProps) -> Html {
    let friend = store.friends.on_board(store.records());
    let known = friend.filter(|it| it.seat != Seat::Watching && !it.is_unused()).map(|friend| {
        if friend.has_joined() { say::friend_name(friend.name()) } else { say::same_invitation() }
    });
    html! {
        <>
            if let Some(known) = known {
                <RadioGroup legend={say::with_whom()} class="in-twos">
                    for (is_same, label) in [(true, known), (false, say::someone_new())] {
                        <Radio name="friend" checked={is_same == draft.is_same_friend} onchange={onchange.reform(move |_| Change::SameFriend(is_same))}>
                            <b><Text msg={label} /></b>
                        </Radio>
                    }
                </RadioGroup>
            }
            if !draft.is_same_friend || friend.is_some_and(|it| !it.has_joined()) {
                <small><Text msg={store.common.device.about_remote_play()} /></small>
                <NameField
                    label={say::name_for_friend()}
                    name={draft.own_name.clone()}
                    oninput={onchange.reform(|text: String| Change::OwnName(Name::new(&text)))}
                />
            }
        </>
    }
}
