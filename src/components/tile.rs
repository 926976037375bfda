//! One square of the board.

use yew::prelude::*;

use crate::coach::count;
use crate::engine::Verdict;
use crate::rules::{Mark, Rules, Square};

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub square: Square,
    pub rules: Rules,
    pub mark: Option<Mark>,
    pub last: bool,
    /// Whether it is part of the line that ended the game.
    pub winning: bool,
    pub hinted: bool,
    /// What playing here is worth, while values are shown.
    pub value: Option<Verdict>,
    pub tab_stop: bool,
    pub on_play: Callback<Square>,
    pub on_focus: Callback<Square>,
}

/// A taken tile stays an ordinary button, so that it can be focused and can say why it refuses.
#[component]
pub fn Tile(props: &TileProps) -> Html {
    let &TileProps { square, mark, value, .. } = props;
    let class = classes!(
        "tile",
        match mark {
            None => "free",
            Some(Mark::X) => "X-play",
            Some(Mark::O) => "O-play",
        },
        props.last.then_some("last"),
        props.winning.then_some("winning"),
        props.hinted.then_some("hinted"),
    );
    let (kind, sign, distance) = match value {
        None => (None, "", None),
        Some(Verdict::Win(distance)) => (Some("win"), "+", distance),
        Some(Verdict::Draw) => (Some("draw"), "=", None),
        Some(Verdict::Loss(distance)) => (Some("loss"), "−", distance),
        Some(Verdict::Unknown) => (Some("unknown"), "?", None),
    };
    let distance = distance.map(|moves| usize::from(moves).to_string());
    let badge = kind.map(|_| format!("{sign}{}", distance.as_deref().unwrap_or_default()));

    html! {
        <div role="gridcell">
            <button id={format!("square{square}")} type="button" {class} aria-label={name(props)}
                tabindex={if props.tab_stop { "0" } else { "-1" }}
                data-number={square.to_string()} data-value={kind} data-in={distance} data-badge={badge}
                onclick={props.on_play.reform(move |_| square)}
                onfocus={props.on_focus.reform(move |_| square)}>
                { mark.map(drawing) }
            </button>
        </div>
    }
}

/// A mark, as the strokes of a pen.
fn drawing(mark: Mark) -> Html {
    let strokes: &[&'static str] = match mark {
        Mark::X => &["M27 26Q49 47 74 75", "M74 25Q47 50 27 75"],
        Mark::O => &["M55 24C36 21 23 35 23 51S35 77 51 77 77 65 77 49C77 35 66 25 47 25"],
    };
    html! {
        <svg viewBox="0 0 100 100" aria-hidden="true">
            for &d in strokes {
                <path pathLength="1" {d} />
            }
        </svg>
    }
}

/// What a screen reader says: number, place and content.
fn name(props: &TileProps) -> String {
    let content = props.mark.map_or_else(|| "free".into(), |mark| mark.to_string());
    let mut name =
        format!("Square {}, {}, {content}", props.square, place(props.rules, props.square));
    let line = if props.rules.is_misere() { ", losing line" } else { ", winning line" };
    for (applies, words) in
        [(props.last, ", last move"), (props.winning, line), (props.hinted, ", hint")]
    {
        name += if applies { words } else { "" };
    }
    let (value, distance) = match props.value {
        None => ("", None),
        Some(Verdict::Win(distance)) => (", win", distance),
        Some(Verdict::Draw) => (", draw", None),
        Some(Verdict::Loss(distance)) => (", loss", distance),
        Some(Verdict::Unknown) => (", value not proved", None),
    };
    name += value;
    if let Some(moves) = distance {
        name += &format!(" in {}", count(moves.into(), "move", "moves"));
    }
    name
}

fn place(rules: Rules, square: Square) -> String {
    const ROWS: [&str; 3] = ["top", "middle", "bottom"];
    const COLUMNS: [&str; 3] = ["left", "middle", "right"];
    match rules.locate(square) {
        (row, column) if rules.width() > COLUMNS.len() => {
            format!("row {} column {}", row + 1, column + 1)
        }
        (1, 1) => "centre".into(),
        (row, column) => format!("{} {}", ROWS[row], COLUMNS[column]),
    }
}
