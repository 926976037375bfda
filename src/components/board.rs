//! The board.

use yew::prelude::*;

use super::confetti::{Confetti, Medal};
use super::tile::Tile;
use crate::formats::word;
use crate::games::{Kind, Square};
use crate::hooks::use_words;
use crate::protocol::Progress;
use crate::records::GameResult;
use crate::store::selectors::{Phase, TileState};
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
    /// Whether squares in small boards show their numbers, even without the keyboard.
    pub is_numbered: bool,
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
    html! {
        <div class={classes!("board", props.is_numbered.then_some("numbered"))} data-ending={props.ending.map(|it| it.to_string())}>
            <div
                key={kind.to_string()}
                class="tic-tac-toe"
                role="grid"
                aria-label={label}
                data-size={kind.side().to_string()}
                data-state={state}
                data-task={props.task.map(|task| task.to_string())}
            >
                for row in tiles.chunks(kind.side()) {
                    <div role="row">
                        for &tile in row {
                            <Tile kind={*kind} {tile} {on_play} {on_touch} {on_focus} />
                        }
                    </div>
                }
            </div>
            { props.children.clone() }
            if props.ending == Some(GameResult::Win) || props.milestone.is_some() {
                <Confetti />
            }
            if let Some(milestone) = props.milestone {
                <div class="fanfare"><Medal {milestone} /></div>
            }
        </div>
    }
}
