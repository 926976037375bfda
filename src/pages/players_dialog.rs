//! Who is playing: switching, adding, changing, joining and removing players.

use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::StoreProps;
use crate::components::{
    AvatarPicture, Button, NameField, Radio, RadioGroup, RowButton, Select, Symbol, Text,
};
use crate::hooks::{use_on_intent, use_words};
use crate::records::{Avatar, Name, PlayerId, Shape};
use crate::store::players::PlayersIntent;
use crate::store::{Dialog, Intent, say};

#[component]
pub fn PlayersDialog(StoreProps { store }: &StoreProps) -> Html {
    html! {
        <>
            <ChoosePlayer {store} />
            <EditPlayer key={store.records().owner()} {store} />
            <JoinPlayers {store} />
            <RemovedPlayers {store} />
        </>
    }
}

/// A card for each player, and a field for someone new. Before a lesson, this is the whole dialog.
#[component]
pub fn ChoosePlayer(StoreProps { store }: &StoreProps) -> Html {
    let (words, on_intent, records) = (use_words(), use_on_intent(store), store.records());
    let mut players = words.sorted(records.players(), say::player_name);
    players.sort_by_key(|player| !player.is_me());
    // Stars that a pupil earned as Me would not be in their row.
    let is_for_lesson = matches!(store.navigation.dialog(), Some(Dialog::Learner(_)));
    players.retain(|player| !(is_for_lesson && player.is_unused()));

    let field = use_node_ref();
    let onsubmit = {
        let field = field.clone();
        on_intent.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let name = field.cast::<HtmlInputElement>().map(|field| field.value());
            Intent::Players(PlayersIntent::Add(name.unwrap_or_default()))
        })
    };
    html! {
        <>
            <ul id="players" class="players">
                for player in players {
                    <li key={player.id}>
                        <button
                            class="card"
                            data-player={player.name.as_str().to_owned()}
                            aria-current={(records.is_current(player.id) && !is_for_lesson).then_some("true")}
                            onclick={on_intent.reform(move |_| Intent::Players(PlayersIntent::Switch(player.id)))}
                        >
                            <AvatarPicture avatar={player.avatar} />
                            <b><Text msg={say::player_name(&player)} /></b>
                        </button>
                    </li>
                }
            </ul>
            <form class="field-and-button" {onsubmit}>
                <label class="field">
                    <Text msg={say::new_player()} />
                    <input ref={field} id="new-player" maxlength={Name::LONGEST.to_string()} autocomplete="off" />
                </label>
                <button><Text msg={say::add_player()} /></button>
            </form>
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
            if !store.records().other_players().is_empty() {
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

/// Says that two players are one person, or takes that back.
#[component]
fn JoinPlayers(StoreProps { store }: &StoreProps) -> Html {
    let (words, records) = (use_words(), store.records());
    let on_intent = use_on_intent(store).reform(Intent::Players);
    let picked = use_state(|| None::<PlayerId>);
    let others = words.sorted(records.other_players(), say::player_name);
    let options = Vec::from_iter(others.iter().map(|it| (it.id, say::player_name(it))));
    let other = others.iter().find(|it| Some(it.id) == *picked).or(others.first()).map(|it| it.id);
    let you = records.current_player();
    let mut joins = records.joins();
    joins.retain(|[id, _]| records.is_current(*id));
    if other.is_none() && joins.is_empty() {
        return Html::default();
    }

    let own_name = |id: PlayerId| {
        records.player_record(id).name.given().map_or_else(say::no_name, say::verbatim)
    };
    html! {
        <details>
            <summary><Text msg={say::join_players()} /></summary>
            <div class="stack">
                <small><Text msg={say::about_joining()} /></small>
                if let Some(other) = other {
                    <div class="field-and-button">
                        <Select<PlayerId>
                            label={say::same_as(say::player_name(&you))}
                            {options}
                            value={other}
                            onchange={move |id| picked.set(Some(id))}
                        />
                        <Button label={say::make_one()} onclick={on_intent.reform(move |_| PlayersIntent::Join([you.id, other]))} />
                    </div>
                }
                for ids in joins {
                    <Button
                        class="row"
                        icon={Symbol::Undo}
                        label={say::separate(own_name(ids[0]), own_name(ids[1]))}
                        onclick={on_intent.reform(move |_| PlayersIntent::Separate(ids))}
                    />
                }
            </div>
        </details>
    }
}

#[component]
fn RemovedPlayers(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let mut removed = store.records().all_players();
    removed.retain(|player| player.is_removed);
    html! {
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
    }
}
