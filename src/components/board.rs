//! The board.

use yew::prelude::*;

use super::confetti::{Confetti, Medal};
use super::coordinates::Coordinates;
use super::tile::Tile;
use crate::formats::word;
use crate::games::{Kind, Square};
use crate::hooks::use_words;
use crate::protocol::Progress;
use crate::records::GameResult;
use crate::store::selectors::{Destination, Phase, TileState};
use crate::store::{Milestone, say};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub kind: Kind,
    /// In reading order.
    pub tiles: Vec<TileState>,
    pub phase: Phase,
    /// How the puzzle or the lesson's step stands, if there is one.
    pub task: Option<Progress>,
    /// The ending that has just happened, which the styles play out.
    pub ending: Option<GameResult>,
    pub milestone: Option<Milestone>,
    pub on_play: Callback<Square>,
    pub on_touch: Callback<Square>,
    pub on_focus: Callback<Square>,
    /// Whatever is drawn over the tiles.
    pub children: Html,
}

/// An ARIA grid of tiles. `index.html` has a copy of the first one, to show until the app arrives.
#[component]
pub fn Board(props: &BoardProps) -> Html {
    let BoardProps { kind, tiles, on_play, on_touch, on_focus, .. } = props;
    let label = use_words().say(&say::board_label(say::board_name(*kind)));
    let state = match props.phase {
        Phase::Playing => "playing",
        Phase::Thinking => "thinking",
        Phase::Over(outcome) => word::result(Some(outcome)),
    };

    // One tile is aimed at: the tile with a first touch, or else the one under the mouse, or else
    // the keyboard's. The styles show the small board that it sends to, or its row and column.
    let hovered = use_state_eq(|| None);
    let on_hover = use_callback(hovered.setter(), |square, hovered| hovered.set(square));
    let touched = tiles.iter().find(|tile| tile.preview.is_some());
    let pointed = touched.or_else(|| tiles.iter().find(|tile| Some(tile.square) == *hovered));
    let aimed = pointed.or_else(|| tiles.iter().find(|tile| tile.is_tab_stop));
    let sends = aimed.and_then(|tile| tile.destination).map(|destination| match destination {
        Destination::Board(number) => number.to_string(),
        Destination::Anywhere => "anywhere".into(),
    });

    html! {
        <div class={classes!("board", pointed.map(|_| "pointed-at"))} data-ending={props.ending.map(|it| it.to_string())}>
            <div
                key={kind.to_string()}
                class="tic-tac-toe"
                role="grid"
                aria-label={label}
                data-size={kind.side().to_string()}
                data-state={state}
                data-task={props.task.map(|task| task.to_string())}
                data-sends={sends}
                data-two-taps={kind.spec().needs_two_taps.then_some("")}
                onkeydown={on_hover.reform(|_| None)}
            >
                for row in tiles.chunks(kind.side()) {
                    <div role="row">
                        for &tile in row {
                            <Tile kind={*kind} {tile} {on_play} {on_touch} {on_focus} on_hover={&on_hover} />
                        }
                    </div>
                }
            </div>
            { props.children.clone() }
            if kind.is_lettered() {
                <Coordinates kind={*kind} aimed={aimed.map(|tile| tile.square)} />
            }
            if props.ending == Some(GameResult::Win) || props.milestone.is_some() {
                <Confetti />
            }
            if let Some(milestone) = props.milestone {
                <div class="fanfare"><Medal {milestone} /></div>
            }
        </div>
    }
}
