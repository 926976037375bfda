//! An invitation that has been opened. Nothing is sent or stored until the player joins.

use yew::prelude::*;

use super::StoreProps;
use crate::browser::address;
use crate::components::{Button, NameField, Picture, Symbol, Text, sample_of};
use crate::hooks::use_on_intent;
use crate::records::{Name, Opponent};
use crate::store::friends::FriendsIntent;
use crate::store::{Intent, say};

#[component]
pub fn JoinDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store).reform(Intent::Friends);
    let link = store.friends.invitation();
    let seat = link.map(|link| link.person(link.role.other()));
    let name = use_state(|| {
        let seat_name = seat.map(|seat| seat.name.clone()).filter(|name| name.given().is_some());
        seat_name.unwrap_or_else(|| store.records().current_player().name)
    });
    // A chat app's "Open in browser" passes the address on, so the invitation must still be in it.
    use_effect_with(link.cloned(), |link| {
        if let Some(link) = link {
            address::put_link_back(&hex::encode(link.topic.0));
        }
        || address::replace_entry(address::depth())
    });
    let (Some(link), Some(seat)) = (link, seat) else { return Html::default() };

    let (round, role) = (&link.series.round, link.role.other());
    let (kind, sender) = (round.game.kind(), say::friend_name(&link.author().name));
    let host = store.common.device.relay_host();
    let about = host.map_or_else(|| say::about_opponent(Opponent::Remote), say::about_accepting);
    let oninput = {
        let name = name.setter();
        move |text: String| name.set(Name::new(&text))
    };
    let onsubmit = {
        let name = name.clone();
        on_intent.reform(move |event: SubmitEvent| {
            event.prevent_default();
            FriendsIntent::Join((*name).clone())
        })
    };
    html! {
        <form {onsubmit}>
            <small><Text msg={about} /></small>
            <div class="invited-to">
                <Picture game={if round.game.len() > 0 { round.game.clone() } else { sample_of(kind) }} />
                <p class="caption">
                    <b><Text msg={say::board_name(kind)} /></b>
                    <small><Text msg={say::board_rule(kind)} /></small>
                    <small><Text msg={say::you_are(round.mark_of(role))} /></small>
                </p>
            </div>
            if seat.key.is_some() {
                <p><Text msg={say::seat_taken(say::friend_name(&seat.name), sender)} /></p>
            }
            <NameField label={say::name_for_friend()} name={(*name).clone()} {oninput} />
            if seat.key.is_some() {
                <Button icon={Symbol::Show} label={say::only_watch()} onclick={on_intent.reform(|_| FriendsIntent::Watch)} />
            }
            <div class="footer">
                <button class="primary"><b><Text msg={say::join()} /></b></button>
            </div>
        </form>
    }
}
