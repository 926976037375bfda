//! Rows of stars and dots. They are decoration, so the caller also gives the number in words.

use yew::prelude::*;

use super::{Icon, Symbol};

#[derive(PartialEq, Properties)]
pub struct StarsProps {
    /// Out of three.
    pub earned: u32,
}

#[component]
pub fn Stars(&StarsProps { earned }: &StarsProps) -> Html {
    row(Symbol::Star, earned as usize, 3)
}

#[derive(PartialEq, Properties)]
pub struct DotsProps {
    pub done: usize,
    pub total: usize,
}

#[component]
pub fn Dots(&DotsProps { done, total }: &DotsProps) -> Html {
    row(Symbol::Dot, done, total)
}

fn row(symbol: Symbol, lit: usize, total: usize) -> Html {
    html! {
        <span class="icon-row">
            for index in 0..total {
                <span class={classes!((index < lit).then_some("lit"))}><Icon {symbol} /></span>
            }
        </span>
    }
}
