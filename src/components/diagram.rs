//! A position for paper: black lines, and the numbers or letters by which to write a move down.

use yew::prelude::*;

use super::picture::mark_path;
use super::strokes::UNIT;
use crate::games::{Game, Kind, Mark, Outcome, Square};
use crate::hooks::use_words;
use crate::store::{say, typed};

#[derive(PartialEq, Properties)]
pub struct DiagramProps {
    pub game: Game,
    /// A square to shade.
    #[prop_or_default]
    pub answer: Option<Square>,
}

/// Only the squares that can be played have numbers, and a board with letters has those along its
/// edges instead. A mark that vanishes has a dot for each move that it lasts.
#[component]
pub fn Diagram(DiagramProps { game, answer }: &DiagramProps) -> Html {
    let words = use_words();
    let (kind, position) = (game.kind(), game.position());
    let size = kind.side() * UNIT;
    let grid = |gap: usize| -> String {
        (0..=size).step_by(gap).map(|at| format!("M{at} 0V{size}M0 {at}H{size}")).collect()
    };
    let squares_of = |mark: Mark| -> Vec<Square> {
        let all = (1..=kind.last_number()).filter_map(|number| kind.square(number));
        all.filter(|&square| position.mark_at(square) == Some(mark)).collect()
    };
    let draw =
        |square: Square| position.mark_at(square).map(|mark| mark_path(kind.locate(square), mark));
    let marked = [Mark::X, Mark::O].map(squares_of).concat();
    // A small board that is won shows only its winner.
    let boards = position.small_boards();
    let is_covered = |square: Square| {
        let board = (square.number() / 10).checked_sub(1).and_then(|index| boards.get(index));
        matches!(board, Some(Some(Outcome::Won(_))))
    };
    let is_steady = |&square: &Square| position.fading() != Some(square) && !is_covered(square);
    let steady: String = marked.iter().copied().filter(is_steady).filter_map(draw).collect();
    let winner = |(index, outcome): (usize, Option<Outcome>)| match outcome? {
        Outcome::Won(mark) => Some(mark_path((index / 3, index % 3), mark)),
        Outcome::Draw => None,
    };
    let winners: String = boards.iter().copied().enumerate().filter_map(winner).collect();
    let corner = |square: Square| {
        let (row, column) = kind.locate(square);
        [column, row].map(|place| place * UNIT)
    };
    let dots_of = |&square: &Square| {
        let ([x, y], life) = (corner(square), game.life_of(square)?);
        Some(format!("M{} {}{}", x + 6 - life, y + 9, "h0m2 0".repeat(life)))
    };
    let dots: String = marked.iter().filter_map(dots_of).collect();
    let name =
        [Mark::X, Mark::O].map(|mark| say::squares_held(mark, squares_of(mark)).on_board(kind));
    let margin = if kind.is_lettered() { UNIT } else { 0 };
    html! {
        <svg
            class={classes!("diagram", (kind.side() > 6).then_some("fine"))}
            viewBox={format!("-{} -1 {1} {1}", margin + 1, size + margin + 2)}
            role="img"
            aria-label={words.say_all(&name, " ")}
        >
            <path class="answer" d={answer.map(corner).map(|[x, y]| format!("M{x} {y}h{UNIT}v{UNIT}h-{UNIT}z"))} />
            <path class="grid" d={grid(UNIT)} />
            <path class="frame" d={grid(if kind.spec().has_small_boards { 3 * UNIT } else { size })} />
            <path class="winners" transform="scale(3)" d={winners} />
            <path d={steady} />
            <path d={dots} />
            <path class="going" d={position.fading().and_then(draw)} />
            if kind.is_lettered() {
                <Edges {kind} />
            }
            if let Some(square) = *answer {
                <path d={mark_path(kind.locate(square), game.turn())} />
            } else if !kind.is_lettered() {
                for square in position.legal_moves() {
                    <text x={(corner(square)[0] + 1).to_string()} y={(corner(square)[1] + 1).to_string()}>{ square.number() }</text>
                }
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct EdgesProps {
    kind: Kind,
}

/// A letter under each column, and a number to the left of each row. As a component of its own, it
/// is not rendered again for a move.
#[component]
fn Edges(&EdgesProps { kind }: &EdgesProps) -> Html {
    let middle = |place: usize| (place * UNIT + UNIT / 2).to_string();
    html! {
        <g class="edges">
            for place in 0..kind.side() {
                <text x={middle(place)} y={middle(kind.side())}>{ typed::letter(place) }</text>
                <text x={format!("-{}", middle(0))} y={middle(place)}>{ kind.side() - place }</text>
            }
        </g>
    }
}
