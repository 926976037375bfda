//! The two ends of a link that carries names and stars: making one, and opening one.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{
    AvatarPicture, Button, LinkPreview, NameField, ShareButtons, Symbol, Text,
};
use crate::formats::link;
use crate::hooks::{Store, shared_text, use_on_intent, use_words};
use crate::records::{Player, PupilNews, Sender};
use crate::store::players::{PlayersIntent, link_to_pupils};
use crate::store::sharing::Shared;
use crate::store::{Intent, Page, say};

#[derive(PartialEq, Properties)]
pub struct SendStarsDialogProps {
    pub store: Store,
    pub sender: Sender,
}

/// Hand in, and Send to a tablet. The link has every pupil who is not switched off.
#[component]
pub fn SendStarsDialog(&SendStarsDialogProps { ref store, sender }: &SendStarsDialogProps) -> Html {
    let (words, records) = (use_words(), store.records());
    let on_intent = use_on_intent(store).reform(Intent::Players);
    let class = words.sorted(records.class(), say::player_name);
    // A teacher who has tried a lesson as Me is no pupil.
    let is_teacher = |player: &&Player| sender == Sender::Teacher && player.is_me();
    let left_out = use_state(|| Vec::from_iter(class.iter().filter(is_teacher).map(|it| it.id)));
    let help =
        if sender == Sender::Teacher { say::about_send_to_tablet() } else { say::about_hand_in() };
    let chosen = Vec::from_iter(class.iter().map(|it| it.id).filter(|id| !left_out.contains(id)));
    let url = match link_to_pupils(&chosen, sender, records) {
        _ if class.is_empty() => Err(say::nothing_to_hand_in()),
        Ok(link) if link::write(&link).len() > link::LONGEST => Err(say::too_many_pupils()),
        link => link.map(|link| shared_text(&Shared::Link(link))),
    };

    let you = records.current_player();
    let needs_name = use_memo((), |()| {
        you.name.given().is_none() && (class.is_empty() || chosen.contains(&you.id))
    });
    let send = |only_copy: bool| {
        let players = chosen.clone();
        on_intent.reform(move |_| PlayersIntent::SendStars {
            players: players.clone(),
            sender,
            only_copy,
        })
    };
    let tick_box = |player: &Player| {
        let (id, left_out) = (player.id, left_out.clone());
        let onchange = move |_| {
            let mut ids = (*left_out).clone();
            if ids.extract_if(.., |other| *other == id).count() == 0 {
                ids.push(id);
            }
            left_out.set(ids);
        };
        html! {
            <label key={id} class="card">
                <input type="checkbox" checked={chosen.contains(&id)} {onchange} />
                <AvatarPicture avatar={player.avatar} />
                <b><Text msg={say::player_name(player)} /></b>
            </label>
        }
    };
    let tick_all = {
        let (left_out, all) = (left_out.clone(), Vec::from_iter(class.iter().map(|it| it.id)));
        move |_| left_out.set(if left_out.is_empty() { all.clone() } else { Vec::new() })
    };
    html! {
        <>
            <small><Text msg={help} /></small>
            if *needs_name {
                <NameField label={say::name_for_teacher()} name={you.name.clone()} onchange={on_intent.reform(PlayersIntent::Rename)} />
            }
            <div class="preview stars">
                if let Ok(url) = url.clone() {
                    <LinkPreview {url} />
                }
                <p role="status">
                    if let Err(msg) = url.clone() {
                        <Text {msg} />
                    }
                </p>
            </div>
            if class.len() > 1 || !left_out.is_empty() {
                <details>
                    <summary><Text msg={say::pupils_in_link(chosen.len(), class.len())} /></summary>
                    <Button class="row switch" label={say::everyone()} is_on={left_out.is_empty()} onclick={tick_all} />
                    <div class="players">{ for class.iter().map(tick_box) }</div>
                </details>
            }
            if url.is_ok() {
                <ShareButtons is_disabled=false on_send={send(false)} on_copy={send(true)} />
            }
        </>
    }
}

/// What a link would add, and the button that adds it.
#[component]
pub fn AddStarsDialog(StoreProps { store }: &StoreProps) -> Html {
    let (words, on_intent) = (use_words(), use_on_intent(store));
    let name = |news: &PupilNews| match (&news.known, news.pupil.name.given()) {
        (Some(player), _) if !news.is_renamed => say::player_name(player),
        (_, name) => name.map_or_else(say::no_name, say::verbatim),
    };
    let all = store.players.offered(store.records());
    if all.is_empty() {
        return html! {
            <>
                <p><Text msg={say::stars_known()} /></p>
                <Button class="primary" icon={Symbol::Friend} label={say::page_name(Page::Class)} onclick={on_intent.reform(|_| Intent::go(Page::Class))} />
            </>
        };
    }
    html! {
        <>
            <ul class="arrivals">
                for news in words.sorted(all, name) {
                    <li>
                        <AvatarPicture avatar={news.pupil.avatar} />
                        <b><Text msg={name(&news)} /></b>
                        if news.is_new {
                            <small><Text msg={say::new_player()} /></small>
                        }
                        <span><Text msg={say::new_stars(news.new_stars)} /></span>
                    </li>
                }
            </ul>
            <div class="footer">
                <Button class="primary" label={say::add_player()} onclick={on_intent.reform(|_| Intent::Players(PlayersIntent::AddStars))} />
            </div>
        </>
    }
}
