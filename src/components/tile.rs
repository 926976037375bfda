//! One square of the board.

use yew::prelude::*;

use super::legend::value_word;
use super::{Icon, Symbol};
use crate::games::{Kind, Mark, Square};
use crate::hooks::use_words;
use crate::protocol::{Msg, Value};
use crate::store::say;
use crate::store::selectors::{Destination, TileState};
use crate::store::study::Grade;

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub kind: Kind,
    pub tile: TileState,
    /// A click or a key.
    pub on_play: Callback<Square>,
    /// A finger.
    pub on_touch: Callback<Square>,
    pub on_focus: Callback<Square>,
    /// A mouse or a pen has come over this square, or has left it.
    pub on_hover: Callback<Option<Square>>,
}

/// A taken tile stays an ordinary button, so that it can be focused and can say why it refuses.
#[component]
pub fn Tile(TileProps { kind, tile, on_play, on_touch, on_focus, on_hover }: &TileProps) -> Html {
    let words = use_words();
    let square = tile.square;

    // Not every browser's `click` says whether it came from a finger, so `pointerdown` notes that.
    let is_touch = use_mut_ref(|| false);
    let onpointerdown = {
        let is_touch = is_touch.clone();
        move |event: PointerEvent| *is_touch.borrow_mut() = event.pointer_type() == "touch"
    };
    let onclick = {
        let (on_play, on_touch) = (on_play.clone(), on_touch.clone());
        move |_| if is_touch.take() { on_touch.emit(square) } else { on_play.emit(square) }
    };
    // CSS's `:hover` would also match the last tile that a finger touched.
    let onpointerenter = on_hover
        .reform(move |event: PointerEvent| (event.pointer_type() != "touch").then_some(square));

    let class = classes!(
        "tile",
        match tile.mark {
            None => "free",
            Some(Mark::X) => "X-play",
            Some(Mark::O) => "O-play",
        },
        tile.is_last.then_some("last"),
        tile.is_fading.then_some("fading"),
        tile.is_oldest.then_some("oldest"),
        tile.is_named.then_some("named"),
        tile.is_winning.then_some("winning"),
        tile.destination.map(|_| "playable"),
        tile.is_closed.then_some("closed"),
        tile.preview.map(|_| "preview"),
    );
    let value = tile.value.map(|(_, value)| value);
    html! {
        <div role="gridcell">
            <button
                id={format!("square{}", square.number())}
                {class}
                aria-label={words.say_all(&name(*kind, tile), &(words.say(&say::comma()) + " "))}
                tabindex={if tile.is_tab_stop { "0" } else { "-1" }}
                data-value={value.map(value_word)}
                data-in={value.and_then(distance).map(|moves| moves.to_string())}
                data-chance={value.and_then(chance).map(|percent| percent.to_string())}
                data-coach={tile.pointer.map(|pointer| pointer.to_string())}
                data-life={tile.life.map(|life| life.to_string())}
                data-grade={tile.grade.map(|grade| grade.to_string())}
                data-repeats={(tile.is_editable || tile.preview.is_some()).then_some("")}
                {onpointerdown}
                {onpointerenter}
                onpointerleave={on_hover.reform(|_| None)}
                {onclick}
                onfocus={on_focus.reform(move |_| square)}
            >
                if shows_number(*kind, tile) {
                    <span class="number">{ kind.square_name(square) }</span>
                }
                if let Some(mark) = tile.mark.or(tile.preview) {
                    <Icon symbol={Symbol::from(mark)} />
                } else if let Some(value) = value {
                    <Worth {value} />
                } else if let Some(mark) = tile.vanished {
                    <span class="vanished"><Icon symbol={Symbol::from(mark)} /></span>
                }
            </button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WorthProps {
    value: Value,
}

/// What a square is worth: a percentage for an estimate, or a face for a proved result. CSS draws
/// the digits, so that the tile's only text is its number, which voice control uses to press it.
#[component]
fn Worth(&WorthProps { value }: &WorthProps) -> Html {
    html! {
        if let Some(percent) = chance(value) {
            <span class="chance" data-text={percent.to_string()} />
        } else {
            <Icon symbol={Symbol::from(value)} />
            if let Some(moves) = distance(value) {
                <span class="distance" data-text={moves.to_string()} />
            }
        }
    }
}

/// Whether a square has its number on it. Beyond 3×3 the styles hide the number of one that is not
/// named, until the keyboard is in use.
fn shows_number(kind: Kind, tile: &TileState) -> bool {
    if tile.is_named {
        true
    } else if kind.is_lettered() {
        // The letters and numbers are along the edges.
        false
    } else if kind.spec().has_small_boards {
        tile.destination.is_some() && tile.preview.is_none() && tile.value.is_none()
    } else if kind.side() > 3 {
        tile.mark.is_none()
    } else {
        tile.mark.is_none() || tile.is_last || tile.is_fading || tile.pointer.is_some()
    }
}

/// What a screen reader says, in phrases: its number, its place and its content.
fn name(kind: Kind, tile: &TileState) -> Vec<Msg> {
    let content = tile.mark.map_or_else(say::tile_free, say::mark);
    let line = if kind.spec().lines_lose { say::tile_losing } else { say::tile_winning };

    let mut name = vec![say::tile(tile.square).on_board(kind)];
    name.extend(say::place_of(kind, tile.square));
    name.push(content);
    let is_barred =
        kind.spec().has_small_boards && tile.mark.is_none() && tile.destination.is_none();
    name.extend((is_barred && !tile.is_editable).then(say::tile_barred));
    name.extend(tile.destination.map(|destination| match destination {
        Destination::Board(number) => say::tile_sends(number),
        Destination::Anywhere => say::tile_frees(),
    }));
    name.extend(tile.is_fading.then(say::tile_fading));
    name.extend(tile.is_oldest.then(say::tile_oldest));
    name.extend(tile.life.filter(|_| !tile.is_fading && !tile.is_oldest).map(say::tile_life));
    name.extend(tile.is_last.then(say::tile_last));
    name.extend(tile.is_winning.then(line));
    name.extend(tile.pointer.map(say::tile_pointer));
    name.extend(tile.value.map(|(turn, value)| say::value(turn, value)));
    name.extend((tile.grade == Some(Grade::Best)).then(say::tile_best));
    name
}

const fn distance(value: Value) -> Option<u8> {
    if let Value::Win(moves) | Value::Loss(moves) = value { moves } else { None }
}

const fn chance(value: Value) -> Option<u8> {
    if let Value::Chance(percent) = value { Some(percent) } else { None }
}
