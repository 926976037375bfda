//! The board: an ARIA grid of tiles, with lines drawn over it.

use yew::prelude::*;

use super::drawing::{icon, strokes};
use super::squares::{numbers, tints};
use super::tile::Tile;
use super::ui::{Ui, flag, list, number, word};
use super::values::faces;
use crate::games::{Keyword, Outcome};
use crate::store::say;
use crate::store::view::{BoardView, SmallBoard, TileView};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub ui: Ui,
    pub board: BoardView,
}

#[component]
pub fn Board(BoardProps { ui, board }: &BoardProps) -> Html {
    let tile = |tile: &TileView| html! { <Tile ui={ui.clone()} tile={*tile} /> };
    let (kind, side) = (board.kind, board.kind.side());
    // Rows that wait for their tiles are there too. Yew would pair a longer list from its end.
    let row = |index: usize| {
        let tiles = board.tiles.get(index * side..(index + 1) * side).unwrap_or_default();
        html! { <div role="row">{ list(&mut tiles.iter().map(tile)) }</div> }
    };
    html! {
        <div class="board" data-turn={board.turn.keyword()} data-triumph={flag(board.is_triumph)}>
            { tints(board) }
            <div key={kind.keyword()} class="tic-tac-toe" role="grid" data-state={board.state}
                data-size={number(side)} data-task={board.task.map(Keyword::keyword)}
                aria-label={ui.say(&say::board_label(say::board_name(kind)))}>
                { list(&mut (0..side).map(row)) }
            </div>
            <div class="small-boards">{ list(&mut board.small_boards.iter().map(small_board)) }</div>
            { faces(board) }
            { numbers(board) }
            { strokes("dotted", kind, &board.dotted) }
            { strokes("strike", kind, &board.struck) }
            { icon(if board.is_triumph { "burst" } else { "" }) }
        </div>
    }
}

fn small_board(board: &SmallBoard) -> Html {
    let owner = match board.outcome {
        Some(Outcome::Won(mark)) => mark.keyword(),
        Some(Outcome::Draw) => "tie",
        None => "",
    };
    html! {
        <div class="small" data-open={flag(board.is_open)} data-goal={flag(board.is_goal)}
            data-owner={word(owner)}>
            { icon(owner) }
        </div>
    }
}
