//! Everything that is one step away: settings, lessons and help, each folded until wanted.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::board::TAB_STOP;
use super::picker::{picker, summary};
use super::score::ResetScore;
use super::wiring::{Store, StoreProps, button, revealing_board};
use crate::browser::{focus, seed, today};
use crate::coach::count;
use crate::store::Action;

#[component]
pub fn Panels(StoreProps { store }: &StoreProps) -> Html {
    // Most players never unfold one, so their insides are not drawn until someone does.
    let unfolded = use_state(|| false);
    let is_drawn = *unfolded;
    let ontoggle = Callback::from(move |_: Event| unfolded.set(true));
    let panel = |title: &'static str, about: &str, body: fn(&Store) -> Html| {
        html! {
            <details name="panel" ontoggle={ontoggle.clone()}>
                <summary><b>{ title }</b><small>{ format!(" {about}") }</small></summary>
                <div class="panel">{ is_drawn.then(|| body(store)) }</div>
            </details>
        }
    };

    html! {
        <div class="panels">
            { panel("Change game", &summary(store.table.session.settings()), settings) }
            { panel("Learn", "Puzzles and square values", learn) }
            { panel("How to play", "Rules and keys", |_| help()) }
        </div>
    }
}

fn settings(store: &Store) -> Html {
    html! { <>{ picker(store) }<ResetScore store={store.clone()} /></> }
}

fn learn(store: &Store) -> Html {
    let values = store.table.values;
    let start = |puzzle: fn() -> Action| {
        revealing_board(store.callback(move |_| {
            focus::quietly_on(TAB_STOP);
            puzzle()
        }))
    };
    let solved = count(store.record.puzzles_solved as usize, "puzzle", "puzzles");
    let daily = if store.record.daily_solved == today() { " Today’s is done too." } else { "" };
    html! {
        <>
            <label>
                <input type="checkbox" checked={values}
                    onchange={store.callback(|event: Event| Action::ShowValues(event.target_unchecked_into::<HtmlInputElement>().checked()))} />
                <b>{ "Show values" }</b>
                <small>{ " See which squares win, draw or lose." }</small>
            </label>
            <div class="actions">
                { button("Start a puzzle", "", start(|| Action::NextPuzzle(seed()))) }
                { button("Daily puzzle", "", start(|| Action::DailyPuzzle(today()))) }
            </div>
            <p>{ format!("Puzzles get harder as you solve them. You have solved {solved}.{daily}") }</p>
        </>
    }
}

fn help() -> Html {
    const RULES: [&str; 3] = [
        "Take turns to mark a square, by tapping it or typing its number. X goes first.",
        "Fill a line across, down or slanting to win: three in a row on Classic, four on the big boards. In Misère, a line loses.",
        "Stuck? Press Hint for a clue, and again for the square.",
    ];
    const KEYS: [(&str, &str); 7] = [
        ("1 2 3 …", "Play that number"),
        ("← ↑ → ↓", "Move over the board"),
        ("Enter, Space", "Play that square"),
        ("N", "New game"),
        ("H", "Hint"),
        ("Ctrl or ⌘ Z", "Undo"),
        ("… with Shift", "Redo"),
    ];
    html! {
        <>
            for rule in RULES {
                <p>{ rule }</p>
            }
            <dl>
                for (keys, meaning) in KEYS {
                    <div><dt>{ keys }</dt><dd>{ meaning }</dd></div>
                }
            </dl>
        </>
    }
}
