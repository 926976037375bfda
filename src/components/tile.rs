//! One square of the board.

use yew::prelude::*;

use super::drawing::icon;
use super::ui::{Ui, flag, number};
use super::values::value_word;
use crate::browser::taps;
use crate::games::{Keyword, Mark};
use crate::protocol::Value;
use crate::store::view::TileView;
use crate::store::{Intent, say};

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub ui: Ui,
    pub tile: TileView,
}

/// A taken tile stays an ordinary button, so that it can be focused and can say why it refuses.
#[component]
pub fn Tile(TileProps { ui, tile }: &TileProps) -> Html {
    let (runtime, square) = (ui.runtime, tile.square);
    let onclick = move |click: MouseEvent| {
        runtime.intend(if taps::is_touch(&click) {
            Intent::Touch(square)
        } else {
            Intent::Square(square)
        });
    };
    let onfocus = move |_| runtime.intend(Intent::Focus(square));

    let value = tile.value.map(|(_, value)| value);
    let (moves, chance) = match value {
        Some(Value::Win(moves) | Value::Loss(moves)) => (moves, None),
        Some(Value::Chance(percent)) => (None, Some(percent)),
        _ => (None, None),
    };
    let small = |count: Option<u8>| count.map(|count| number(count.into()));
    let name = ui.words.say_all(&tile.name(), &ui.words.say(&say::comma()));
    html! {
        <div role="gridcell">
            // In capitals, `class` is a plain attribute, and Yew's set of classes stays out of the page.
            <button id={format!("square{}", square.number())} CLASS={class(tile)}
                aria-label={name} tabindex={if tile.is_tab_stop { "0" } else { "-1" }}
                data-sends={tile.sends_to.map(number)}
                data-value={value.map(value_word)} data-in={small(moves)} data-chance={small(chance)}
                data-coach={tile.pointer.map(Keyword::keyword)} data-ghost={flag(tile.ghost.is_some())}
                {onclick} {onfocus}>
                { icon(tile.mark.or(tile.ghost).map_or("", Keyword::keyword)) }
            </button>
        </div>
    }
}

fn class(tile: &TileView) -> String {
    let mut class = String::from(match tile.mark {
        None => "tile free",
        Some(Mark::X) => "tile X-play",
        Some(Mark::O) => "tile O-play",
    });
    class += if tile.is_last { " last" } else { "" };
    class += if tile.is_winning { " winning" } else { "" };
    class + if tile.sends_to.is_some() { " playable" } else { "" }
}
