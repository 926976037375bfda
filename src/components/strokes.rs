//! Straight strokes through lines of squares.

use yew::prelude::*;

use crate::games::{Kind, Line};

/// The side of a square, in a drawing's units.
pub(super) const UNIT: usize = 10;

#[derive(PartialEq, Properties)]
pub struct StrokesProps {
    pub class: AttrValue,
    pub kind: Kind,
    pub lines: Vec<Line>,
}

/// A canvas the size of the board.
#[component]
pub fn Strokes(StrokesProps { class, kind, lines }: &StrokesProps) -> Html {
    let size = kind.side() * UNIT;
    html! {
        <svg {class} viewBox={format!("0 0 {size} {size}")} aria-hidden="true">
            for &line in lines {
                <path d={path_through(*kind, line)} pathLength="1" />
            }
        </svg>
    }
}

pub(super) fn path_through(kind: Kind, line: Line) -> String {
    let ((row1, column1), (row2, column2)) = (kind.locate(line.0), kind.locate(line.1));
    // From the middle of each end square, it runs on a little.
    let end = |this: usize, other: usize| {
        (this * UNIT + UNIT / 2).saturating_add_signed(3 * this.cmp(&other) as isize)
    };
    let (x1, y1) = (end(column1, column2), end(row1, row2));
    let (x2, y2) = (end(column2, column1), end(row2, row1));
    format!("M{x1} {y1}L{x2} {y2}")
}
