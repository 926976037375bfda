//! A game at a glance.

use yew::prelude::*;

use super::strokes::{UNIT, path_through};
use crate::formats::word;
use crate::games::{Game, Kind, Mark, Square};

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub game: Game,
}

/// The grid, the marks, and any line that ended the game.
#[component]
pub fn Picture(PictureProps { game }: &PictureProps) -> Html {
    let (kind, position) = (game.kind(), game.position());
    let size = kind.side() * UNIT;
    let gap = if kind.spec().has_small_boards { 3 * UNIT } else { UNIT };
    let grid: String =
        (gap..size).step_by(gap).map(|at| format!("M{at} 0V{size}M0 {at}H{size}")).collect();
    let mark_on = |square: Square| {
        mark_path(kind.locate(square), position.mark_at(square).unwrap_or(Mark::X))
    };
    let marks = |mark: Mark| -> String {
        let stays = |&square: &Square| {
            position.mark_at(square) == Some(mark) && position.fading() != Some(square)
        };
        game.moves().iter().copied().filter(stays).map(mark_on).collect()
    };
    let strike: String =
        position.completed_lines().into_iter().map(|line| path_through(kind, line)).collect();
    html! {
        <svg
            class={classes!("picture", kind.spec().has_small_boards.then_some("fine"))}
            viewBox={format!("0 0 {size} {size}")}
            aria-hidden="true"
        >
            <path class="grid" d={grid} />
            <path class="x" d={marks(Mark::X)} />
            <path class="o" d={marks(Mark::O)} />
            <path class={classes!("faint", word::side(game.turn()))} d={position.fading().map(mark_on)} />
            <path class="line" d={strike} />
        </svg>
    }
}

/// The strokes of a mark in a row and column.
pub(super) fn mark_path((row, column): (usize, usize), mark: Mark) -> String {
    let shape = match mark {
        Mark::X => "m2.6 2.6 4.8 4.8m0-4.8-4.8 4.8",
        Mark::O => "m5 2.3a2.7 2.7 0 1 0 .1 0",
    };
    format!("M{} {}{shape}", column * UNIT, row * UNIT)
}

/// A game that shows what a board is like.
pub fn sample_of(kind: Kind) -> Game {
    let numbers: &[usize] = match kind {
        Kind::Classic => &[1, 2, 5, 6, 9],
        Kind::Misere => &[5, 1, 9, 2, 4, 3],
        Kind::Vanishing => &[1, 5, 2, 3, 7, 4],
        Kind::Four => &[6, 7, 11, 10, 1, 3, 16],
        Kind::Five => &[13, 8, 9, 12, 17, 19, 5],
        Kind::Six => &[15, 16, 22, 21, 8, 11, 29],
        Kind::Ultimate => &[55, 51, 15, 59, 95, 53, 37, 75, 54, 48, 82, 26],
    };
    sample_game(kind, numbers)
}

/// The game with these square numbers played.
pub fn sample_game(kind: Kind, numbers: &[usize]) -> Game {
    let moves: Vec<Square> = numbers.iter().filter_map(|&number| kind.square(number)).collect();
    Game::replay(kind, &moves).expect("a sample's moves are legal")
}
