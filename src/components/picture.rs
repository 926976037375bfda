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
    let (top, left, width) = part_in_use(game);
    let gap = if kind.spec().has_small_boards { 3 } else { 1 };
    let ([x, y], size) = ([left, top].map(|place| place * UNIT), width * UNIT);
    let rule =
        |place: usize| format!("M{} {y}v{size}M{x} {}h{size}", x + place * UNIT, y + place * UNIT);
    let grid: String = (gap..width).step_by(gap).map(rule).collect();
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
            class={classes!("picture", (width > 6).then_some("fine"))}
            viewBox={format!("{} {} {2} {2}", left * UNIT, top * UNIT, width * UNIT)}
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

/// The top row, left column and width of the square part of the board that is drawn. On a board
/// with letters, whose marks would be specks, that is the part that has marks.
fn part_in_use(game: &Game) -> (usize, usize, usize) {
    const NARROWEST: usize = 5;
    let (kind, side) = (game.kind(), game.kind().side());
    if !kind.is_lettered() {
        return (0, 0, side);
    }
    let (rows, columns): (Vec<_>, Vec<_>) = game.moves().iter().map(|&it| kind.locate(it)).unzip();
    let span =
        |places: &[usize]| (*places.iter().min().unwrap_or(&0), *places.iter().max().unwrap_or(&0));
    let spans = [span(&rows), span(&columns)];
    let width = spans.iter().fold(NARROWEST, |width, (first, last)| width.max(last - first + 1));
    let [top, left] =
        spans.map(|(first, last)| ((first + last + 1).saturating_sub(width) / 2).min(side - width));
    (top, left, width)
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
        Kind::Gomoku => &[113, 112, 99, 98, 127, 128, 85, 114, 141],
    };
    sample_game(kind, numbers)
}

/// The game with these square numbers played.
pub fn sample_game(kind: Kind, numbers: &[usize]) -> Game {
    let moves: Vec<Square> = numbers.iter().filter_map(|&number| kind.square(number)).collect();
    Game::replay(kind, &moves).expect("a sample's moves are legal")
}
