//! What the coach has to offer just now. It is empty, and unseen, until there is something.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::chart::chart;
use super::wiring::{Store, button, revealing_board};
use crate::browser::{address, seed};
use crate::coach::{Mistake, Review, count};
use crate::store::{Action, Notice, Session, Settings, Stage};

pub fn coach_card(store: &Store, review: Option<&Review>) -> Html {
    let mistake = review.and_then(|review| mistake_in_view(store, review));
    let verdict = match (review, mistake) {
        (Some(review), Some(mistake)) if Some(mistake) != review.turning_point(store.player()) => {
            Some(mistake.sentence(store.player()))
        }
        (Some(review), _) => Some(review.summary(store.player())),
        (None, _) => None,
    };

    html! {
        <div class="coach">
            if store.notices.contains(&Notice::CopyByHand) {
                { link_to_copy(store) }
            }
            <p id="review" aria-live="polite">{ verdict }</p>
            if review.is_none() && store.has_review() {
                <p class="quiet">{ "The coach is looking over your game…" }</p>
            }
            <div class="actions">{ offers(store, mistake) }</div>
            { review.map(chart) }
            if store.table.values && store.attempt.is_none() && !store.position().is_over() {
                { legend(store) }
            }
            { for store.table.kept.iter().enumerate().map(|(index, session)| kept_game(store, index, session)) }
        </div>
    }
}

/// The mistake that the player has stepped back to, or else the turning point.
fn mistake_in_view<'a>(store: &Store, review: &'a Review) -> Option<&'a Mistake> {
    let session = &store.table.session;
    let is_shown = |mistake: &&Mistake| {
        mistake.index + 1 == session.shown() && session.redo_target().is_some()
    };
    review.mistakes.iter().find(is_shown).or(review.turning_point(store.player()))
}

/// The buttons for whatever could come next.
fn offers(store: &Store, mistake: Option<&Mistake>) -> Html {
    let session = &store.table.session;
    let mut buttons: Vec<Html> = Vec::new();
    let mut offer = |label: &str, class: &'static str, onclick: Callback<MouseEvent>| {
        buttons.push(button(label, class, revealing_board(onclick)));
    };
    if let Some(attempt) = &store.attempt {
        // This one stays put, so that a double tap on the other cannot land on it.
        offer("Back to my game", "", store.on_click(Action::LeavePuzzle));
        match attempt.stage {
            Stage::Failed(_) => offer("Try again", "primary", store.on_click(Action::Undo)),
            Stage::Solved => {
                offer("Next puzzle", "primary", store.callback(|_| Action::NextPuzzle(seed())))
            }
            _ => {}
        }
    } else if session.is_paused() {
        let label = format!("Let {} play on", session.position().turn());
        offer(&label, "", store.on_click(Action::PlayOn));
    }
    if let Some(count) = store.way_back() {
        offer("Go back to when it was safe", "primary", store.on_click(Action::Retry(count)));
    }
    let own_mistake =
        mistake.map(|mistake| mistake.index).filter(|&index| session.is_persons_turn(index));
    let failed_try = store.second_try().filter(|judged| !judged.1).map(|judged| judged.0);
    if let Some(count) = own_mistake.or(failed_try) {
        offer("Try again from here", "", store.on_click(Action::Retry(count)));
    }
    buttons.into_iter().collect()
}

fn legend(store: &Store) -> Html {
    let pending = store.values().is_some_and(|values| values.pending);
    let unknown = if pending { "Still working it out" } else { "Not proved" };
    let entries = [
        ("win", "+3", "Win in 3 moves"),
        ("draw", "=", "Draw"),
        ("loss", "−2", "Lose in 2 moves"),
        ("unknown", "?", unknown),
    ];
    html! {
        <ul class="legend" aria-label="What the values mean">
            for (class, sign, meaning) in entries {
                <li><b {class}>{ sign }</b>{ meaning }</li>
            }
        </ul>
    }
}

fn kept_game(store: &Store, index: usize, session: &Session) -> Html {
    let Settings { variant, opponent, .. } = session.settings();
    let moves = count(session.shown(), "move", "moves");
    let name = format!("{} · {} · {moves}", variant.name(), opponent.name());
    let resume = revealing_board(store.on_click(Action::Resume(index)));
    html! {
        <div class="actions kept" role="group" aria-label={name.clone()}>
            <button type="button" onclick={resume}>{ "Back to your game " }<small>{ name }</small></button>
            { button("Discard", "plain", store.on_click(Action::Forget(index))) }
        </div>
    }
}

fn link_to_copy(store: &Store) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <input class="link" aria-label="Link to share" readonly=true
            value={address::with_fragment(&store.link())} {onfocus} />
    }
}
