//! The key to the values on the squares.

use yew::prelude::*;

use super::{Icon, Symbol, Text};
use crate::protocol::{Msg, Value};
use crate::store::say;
use crate::store::selectors::TileState;

#[derive(PartialEq, Properties)]
pub struct LegendProps {
    pub tiles: Vec<TileState>,
    /// Whether values that are not proved become estimates on this board.
    pub has_estimates: bool,
}

#[component]
pub fn Legend(LegendProps { tiles, has_estimates }: &LegendProps) -> Html {
    let values: Vec<_> = tiles.iter().filter_map(|tile| tile.value).collect();
    let Some(&(turn, _)) = values.first() else { return Html::default() };
    let is_proved = !values.iter().any(|it| matches!(it.1, Value::Chance(_) | Value::Unknown));

    let entry = |value: Value, meaning: Msg| {
        html! { <li class={value_word(value)}><Icon symbol={Symbol::from(value)} /><Text msg={meaning} /></li> }
    };
    html! {
        <ul class="legend">
            if *has_estimates && !is_proved {
                { entry(Value::Unknown, say::legend_chance(turn)) }
            } else {
                { entry(Value::Win(None), say::legend_win(turn)) }
                { entry(Value::Draw, say::legend_draw()) }
                { entry(Value::Loss(None), say::legend_loss(turn)) }
                if !is_proved {
                    { entry(Value::Unknown, say::legend_unknown()) }
                }
            }
        </ul>
    }
}

/// A tile's public `data-value`, which names only proved results. An estimate counts as unknown.
pub(super) const fn value_word(value: Value) -> &'static str {
    match value {
        Value::Win(_) => "win",
        Value::Draw => "draw",
        Value::Loss(_) => "loss",
        Value::Chance(_) | Value::Unknown => "unknown",
    }
}
