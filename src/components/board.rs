//! The board: an ARIA grid of tiles, with lines drawn over it.

use yew::prelude::*;

use super::keys::neighbour;
use super::tile::Tile;
use super::wiring::StoreProps;
use crate::browser::focus;
use crate::rules::{Mark, Outcome, Rules, Square, Squares};
use crate::store::{Action, Phase};

/// Selects the one tile that Tab reaches.
pub const TAB_STOP: &str = ".tile[tabindex='0']";

pub fn focus_tile(square: Square) {
    focus::on(&format!("#square{square}"));
}

#[component]
pub fn Board(StoreProps { store }: &StoreProps) -> Html {
    let game = store.shown();
    let (position, rules) = (game.position(), game.variant().rules());
    let struck = position.completed_lines();
    let (hint, values) = (store.revealed_hint(), store.values());

    let last_focused = use_state(|| Square::at(0));
    let tab_stop = Some(*last_focused).filter(|&square| rules.squares().contains(square));
    let tab_stop = tab_stop.unwrap_or(Square::at(0));
    // Made once, so that a tile whose square has not changed is not drawn again.
    let (on_play, on_focus) = &*use_memo((), |()| {
        let setter = last_focused.setter();
        (store.callback(Action::Play), Callback::from(move |square: Square| setter.set(square)))
    });
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if let Some(square) = neighbour(&event, rules, *last_focused) {
            event.prevent_default();
            focus_tile(square);
        }
    });

    let tile = |square: Square| {
        let mark = position.mark_at(square);
        html! {
            <Tile {square} {rules} {mark}
                last={game.moves().last() == Some(&square)}
                winning={struck.iter().any(|line| line.contains(square))}
                hinted={hint.is_some_and(|hint| hint.square == square)}
                value={values.as_ref().filter(|_| mark.is_none()).map(|values| values.of(square))}
                tab_stop={square == tab_stop}
                on_play={on_play.clone()} on_focus={on_focus.clone()} />
        }
    };

    html! {
        <div class="board">
            <div class="tic-tac-toe" data-state={state_name(store.phase())}
                data-size={rules.width().to_string()}
                role="grid" aria-label={format!("{} board", game.variant().name())} {onkeydown}>
                for row in 0..rules.height() {
                    <div role="row">
                        for column in 0..rules.width() {
                            { tile(rules.square_at(row, column)) }
                        }
                    </div>
                }
            </div>
            { strokes(rules, "hint-lines", &hint.map(|hint| hint.lines()).unwrap_or_default()) }
            { strokes(rules, "strike", &struck) }
        </div>
    }
}

const fn state_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Playing => "playing",
        Phase::Thinking => "thinking",
        Phase::Over(Outcome::Won(Mark::X)) => "x-won",
        Phase::Over(Outcome::Won(Mark::O)) => "o-won",
        Phase::Over(Outcome::Draw) => "draw",
    }
}

/// A stroke through each line, on a canvas where a square is ten units wide.
fn strokes(rules: Rules, class: &'static str, lines: &[Squares]) -> Html {
    let stroke = |line: &Squares| {
        let (from, to) = (rules.locate(line.first()?), rules.locate(line.last()?));
        // From the middle of each end square, run on a little.
        let end = |this: usize, other: usize| match this.cmp(&other) {
            std::cmp::Ordering::Less => this * 10 + 2,
            std::cmp::Ordering::Equal => this * 10 + 5,
            std::cmp::Ordering::Greater => this * 10 + 8,
        };
        let [x1, y1, x2, y2] =
            [end(from.1, to.1), end(from.0, to.0), end(to.1, from.1), end(to.0, from.0)];
        Some(html! { <path d={format!("M{x1} {y1}L{x2} {y2}")} pathLength="1" /> })
    };
    html! {
        if !lines.is_empty() {
            <svg {class} aria-hidden="true" viewBox={format!("0 0 {}0 {}0", rules.width(), rules.height())}>
                { for lines.iter().filter_map(stroke) }
            </svg>
        }
    }
}
