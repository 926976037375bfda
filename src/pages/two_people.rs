//! The chooser's questions for two people at one device.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{AvatarPicture, Button, NameField, Radio, RadioGroup, Text};
use crate::hooks::{Store, use_words};
use crate::records::{Match, Name, Player};
use crate::store::game::{Change, Choice, Draft};
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct TwoPeopleProps {
    pub store: Store,
    pub choice: Choice,
    pub onchange: Callback<Change>,
}

/// Who they are, the length of their match, and whether they go on from their score.
#[component]
pub fn TwoPeople(TwoPeopleProps { store, choice, onchange }: &TwoPeopleProps) -> Html {
    let mut players = use_words().sorted(store.records().players(), say::player_name);
    players.retain(|player| player.name.given().is_some());
    html! {
        <>
            <div class="names">
                for (seat, name) in choice.names.iter().cloned().enumerate() {
                    <Seat {seat} {name} players={players.clone()} onchange={onchange.reform(move |name| Change::Name(seat, name))} />
                }
            </div>
            <RadioGroup legend={say::length_title()} class="in-threes">
                for target in [None].into_iter().chain(Match::TARGETS.map(Some)) {
                    <Radio name="length" checked={target == choice.target} onchange={onchange.reform(move |_| Change::Target(target))}>
                        <b><Text msg={Draft::target_label(target)} /></b>
                    </Radio>
                }
            </RadioGroup>
            if let Some(is_on) = store.game.keeps_score(choice, store.records()) {
                <Button class="row switch" label={say::keep_score()} {is_on} onclick={onchange.reform(move |_| Change::KeepsScore(!is_on))} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SeatProps {
    /// From 0.
    seat: usize,
    name: Name,
    players: Vec<Player>,
    onchange: Callback<Name>,
}

/// A field for any name, and under it the pictures of the device's players, which fill it in.
#[component]
fn Seat(SeatProps { seat, name, players, onchange }: &SeatProps) -> Html {
    let (words, field) = (use_words(), use_node_ref());
    let picture = |player: &Player| {
        let (own_name, field) = (player.distinct_name(), field.clone());
        let is_seated = own_name.matches(name);
        let onclick = onchange.reform(move |_| {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                field.set_value(own_name.as_str());
            }
            own_name.clone()
        });
        html! {
            <button key={player.id} type="button" aria-pressed={is_seated.to_string()} {onclick}>
                <AvatarPicture avatar={player.avatar} />
                <Text msg={say::player_name(player)} />
            </button>
        }
    };
    html! {
        <div>
            <NameField
                label={say::name_of_player(seat + 1)}
                name={name.clone()}
                input_ref={field.clone()}
                oninput={onchange.reform(|text: String| Name::new(&text))}
            />
            if !players.is_empty() {
                <div class="seat-choices" role="group" aria-label={words.say(&say::player(seat + 1))}>
                    { for players.iter().map(picture) }
                </div>
            }
        </div>
    }
}
