//! Who is playing: switching, adding, changing and removing players.

use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::StoreProps;
use crate::components::{
    AvatarPicture, Button, NameField, Radio, RadioGroup, RowButton, Symbol, Text,
};
use crate::hooks::use_on_intent;
use crate::records::{Avatar, Name, Player, Shape};
use crate::store::players::PlayersIntent;
use crate::store::{Intent, say};

#[component]
pub fn PlayersDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let (removed, present): (Vec<Player>, Vec<Player>) =
        store.records().players().into_iter().partition(Player::is_removed);
    let field = use_node_ref();
    let onsubmit = {
        let field = field.clone();
        on_intent.reform(move |event: SubmitEvent| {
            event.prevent_default();
            Intent::Players(PlayersIntent::Add(
                field.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default(),
            ))
        })
    };
    html! {
        <>
            <ul id="players">
                for player in present {
                    <li key={player.id}>
                        <button
                            class="card"
                            data-player={player.name.as_str().to_owned()}
                            aria-current={(player.id == store.records().owner()).then_some("true")}
                            onclick={on_intent.reform(move |_| Intent::Players(PlayersIntent::Switch(player.id)))}
                        >
                            <AvatarPicture avatar={player.avatar} />
                            <b><Text msg={say::player_name(&player)} /></b>
                        </button>
                    </li>
                }
            </ul>
            <form class="add-player" {onsubmit}>
                <label class="field">
                    <Text msg={say::new_player()} />
                    <input ref={field} id="new-player" maxlength={Name::LONGEST.to_string()} autocomplete="off" />
                </label>
                <button><Text msg={say::add_player()} /></button>
            </form>
            <EditPlayer key={store.records().owner()} {store} />
            if !removed.is_empty() {
                <section>
                    <h3><Text msg={say::removed_players()} /></h3>
                    <ul class="rows">
                        for player in removed {
                            <li key={player.id}>
                                <RowButton
                                    title={say::unremove_player(say::player_name(&player))}
                                    onclick={on_intent.reform(move |_| Intent::Players(PlayersIntent::Unremove(player.id)))}
                                >
                                    <AvatarPicture avatar={player.avatar} />
                                </RowButton>
                            </li>
                        }
                    </ul>
                </section>
            }
        </>
    }
}

/// The current player's name and picture.
#[component]
fn EditPlayer(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let player = store.records().current_player();
    html! {
        <>
            // Closed at first, so that it does not look like part of the form above.
            <details>
                <summary><Text msg={say::edit_player()} /></summary>
                <NameField label={say::rename_player()} name={player.name.clone()} onchange={on_intent.reform(|name| Intent::Players(PlayersIntent::Rename(name)))} />
                <RadioGroup legend={say::picture_title()} class="shapes">
                    for &shape in Shape::VARIANTS {
                        <Radio
                            name="shape"
                            checked={shape == player.avatar.shape}
                            onchange={on_intent.reform(move |_| Intent::Players(PlayersIntent::ChangePicture(shape)))}
                        >
                            <AvatarPicture avatar={Avatar { shape, ..player.avatar }} />
                            <span class="visually-hidden"><Text msg={say::shape(shape)} /></span>
                        </Radio>
                    }
                </RadioGroup>
            </details>
            if store.records().is_shared() {
                <Button
                    class="row"
                    icon={Symbol::Delete}
                    label={say::remove_player(say::player_name(&player))}
                    onclick={on_intent.reform(|_| Intent::Players(PlayersIntent::Remove))}
                />
            }
        </>
    }
}
