//! The choice of board, opponent and side.

use yew::prelude::*;

use super::wiring::Store;
use crate::engine::Level;
use crate::rules::{Mark, Variant};
use crate::store::{Action, Keyword, Opponent, Settings};

/// The settings in a few words.
pub fn summary(settings: Settings) -> String {
    let side = settings.player().map(|you| format!(" · You are {you}")).unwrap_or_default();
    format!("{} · {}{side}", settings.variant.name(), settings.opponent.name())
}

pub fn picker(store: &Store) -> Html {
    let now = store.table.session.settings();
    let option =
        |group: &'static str, name: &'static str, about: &'static str, settings: Settings| {
            let onchange = store.callback(move |_: Event| Action::Choose(settings));
            html! {
                <label>
                    <input type="radio" name={group} checked={settings == now} {onchange} />
                    <b>{ name }</b>
                    <small>{ about }</small>
                </label>
            }
        };
    let boards = Variant::ALL.iter().map(|&variant| {
        option("board", variant.name(), about_board(variant), Settings { variant, ..now })
    });
    let opponents = Opponent::KEYWORDS.iter().map(|&(opponent, _)| {
        option(
            "vs",
            opponent.name(),
            about_opponent(opponent, now.variant),
            Settings { opponent, ..now },
        )
    });
    let sides = [(Mark::X, "X", " You go first."), (Mark::O, "O", " You go second.")]
        .map(|(you, name, about)| option("you", name, about, Settings { you, ..now }));

    html! {
        <>
            { group("Board", boards.collect()) }
            { group("Opponent", opponents.collect()) }
            if now.player().is_some() {
                { group("Your side", sides.into_iter().collect()) }
            }
        </>
    }
}

fn group(legend: &'static str, options: Html) -> Html {
    html! { <fieldset><legend>{ legend }</legend>{ options }</fieldset> }
}

const fn about_board(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => " Three in a row wins.",
        Variant::Misere => " Three in a row loses!",
        Variant::Four => " Four in a row. A gentle step up.",
        Variant::Five => " Four in a row. Easy to slip.",
        Variant::Six => " Four in a row. X can always win.",
    }
}

const fn about_opponent(opponent: Opponent, variant: Variant) -> &'static str {
    match (opponent, variant) {
        (Opponent::Computer(Level::Easy), _) => " Plays anywhere.",
        (Opponent::Computer(Level::Medium), Variant::Misere) => " Avoids making lines.",
        (Opponent::Computer(Level::Medium), _) => " Spots wins and blocks.",
        (Opponent::Computer(Level::Hard), _) => " Plans ahead, but can slip.",
        (Opponent::Computer(Level::Perfect), Variant::Six) => " Its best try. Beat it as X!",
        (Opponent::Computer(Level::Perfect), _) => " Never loses. Can you draw?",
        (Opponent::Friend, _) => " Here, or by link.",
    }
}
