//! The letters and numbers along the edges of a board whose squares have names such as `h8`.

use yew::prelude::*;

use super::strokes::UNIT;
use crate::games::{Kind, Square};
use crate::store::typed;

#[derive(PartialEq, Properties)]
pub struct CoordinatesProps {
    pub kind: Kind,
    /// The square that a finger, the mouse or the keyboard is on. Its row and column are picked
    /// out, as a finger hides the square itself.
    pub aimed: Option<Square>,
}

#[component]
pub fn Coordinates(&CoordinatesProps { kind, aimed }: &CoordinatesProps) -> Html {
    let (side, size) = (kind.side(), kind.side() * UNIT);
    let (row, column) = aimed.map(|square| kind.locate(square)).unzip();
    let middle = |place: usize| (place * UNIT + UNIT / 2).to_string();
    let cross = row
        .zip(column)
        .map(|(row, column)| format!("M0 {}H{size}M{} 0V{size}", middle(row), middle(column)));
    html! {
        <svg class="coordinates" viewBox={format!("0 0 {size} {size}")} aria-hidden="true">
            <path d={cross} />
            for place in 0..side {
                <text class={classes!("column", (column == Some(place)).then_some("aimed"))} x={middle(place)} y={size.to_string()}>
                    { typed::letter(place) }
                </text>
                <text class={classes!("row-number", (row == Some(place)).then_some("aimed"))} y={middle(place)}>
                    { side - place }
                </text>
            }
        </svg>
    }
}
