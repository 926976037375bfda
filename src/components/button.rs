//! Every button but the tiles. The styles give each its shape, by its look and where it is.

use yew::prelude::*;

use super::drawing::{icon, picture, progress};
use super::ui::{Ui, flag, list, word};
use crate::formats;
use crate::games::Keyword;
use crate::store::view::{Button, Flag};

pub fn buttons(ui: &Ui, buttons: &[Button]) -> Html {
    list(&mut buttons.iter().enumerate().map(|(index, each)| button(ui, each, index)))
}

pub fn button(ui: &Ui, button: &Button, index: usize) -> Html {
    // A button that gives way to another is taken out, so that the focus never changes its meaning.
    let key = match (button.key.as_str(), button.id) {
        ("", "") => format!("{index} {}", button.icon),
        ("", key) | (key, _) => key.into(),
    };
    let pressed = match button.flag {
        Flag::Chosen(true) => "true",
        Flag::Chosen(false) => "false",
        _ => "",
    };
    let (runtime, intent, game) = (ui.runtime, button.intent.clone(), button.picture.as_ref());
    html! {
        <button {key} type="button" id={word(button.id)} data-look={word(button.look)}
            aria-label={button.name.as_ref().map(|name| ui.say(name))} aria-pressed={word(pressed)}
            aria-disabled={flag(button.flag == Flag::Idle)} aria-current={flag(button.flag == Flag::Current)}
            data-board={game.map(|game| game.kind().keyword())}
            data-moves={game.map(|game| formats::list(game.moves()))}
            data-result={game.map(|game| game.position().outcome().keyword())}
            onclick={move |_: MouseEvent| runtime.intend(intent.clone())}>
            { game.map_or_else(|| icon(button.icon), picture) }
            <b>{ ui.text(&button.label) }</b>
            { ui.lines(&button.details) }
            { button.stars.map(|stars| progress("star", stars as usize, 3)).unwrap_or_default() }
        </button>
    }
}
