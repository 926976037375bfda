//! The score, and the button that resets it.

use yew::prelude::*;

use super::wiring::{Store, StoreProps, button};
use crate::coach::count;
use crate::store::{Action, Finish};

/// The score for the current board and opponent.
pub fn score(store: &Store) -> Html {
    let settings = store.table.session.settings();
    let tally = store.record.tally((settings.variant, settings.opponent));
    let [wins, draws, losses] = tally.counts.map(|count| count.to_string());
    let (totals, names) = if settings.player().is_some() {
        (
            format!("Won {wins} · Drawn {draws} · Lost {losses}"),
            [("win", "wins"), ("loss", "losses")],
        )
    } else {
        (
            format!("X {wins} · Drawn {draws} · O {losses}"),
            [("X win", "X wins"), ("O win", "O wins")],
        )
    };
    let (one, many) = match tally.streak.0 {
        Finish::Win => names[0],
        Finish::Draw => ("draw", "draws"),
        Finish::Loss => names[1],
    };

    html! {
        <p id="score" data-wins={wins} data-draws={draws} data-losses={losses}>
            if store.attempt.is_some() {
                { format!("Puzzles solved: {}", store.record.puzzles_solved) }
            } else {
                { totals }
            }
            if tally.streak.1 > 0 && store.attempt.is_none() {
                <span>{ format!(" Streak: {}", count(tally.streak.1 as usize, one, many)) }</span>
            }
        </p>
    }
}

/// Asks before it resets. The focus stays on the one button, which becomes the way out.
#[component]
pub fn ResetScore(StoreProps { store }: &StoreProps) -> Html {
    let asking = use_state(|| false);
    let is_asking = *asking;
    let toggle = Callback::from(move |_: MouseEvent| asking.set(!is_asking));
    let confirm = Callback::from({
        let (store, toggle) = (store.clone(), toggle.clone());
        move |event: MouseEvent| {
            toggle.emit(event);
            store.dispatch(Action::ResetScore);
        }
    });

    html! {
        <div class="reset">
            <p aria-live="polite">{ is_asking.then_some("Reset the score on every board? This cannot be undone.") }</p>
            <div class="actions">
                <button type="button" onclick={toggle}>{ if is_asking { "No, keep it" } else { "Reset score" } }</button>
                if is_asking {
                    { button("Yes, reset", "danger", confirm) }
                }
            </div>
        </div>
    }
}
