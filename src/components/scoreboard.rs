//! A card for each player, and the draws between them.

use yew::prelude::*;

use super::{Icon, Symbol, Text};
use crate::formats::word;
use crate::store::say;
use crate::store::selectors::{Score, Seat};

#[derive(PartialEq, Properties)]
pub struct ScoreboardProps {
    pub score: Score,
    /// A press of either card.
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub fn Scoreboard(ScoreboardProps { score, onclick }: &ScoreboardProps) -> Html {
    let card = |seat: &Seat| {
        html! {
            <button
                class={classes!("seat", word::side(seat.mark))}
                aria-current={seat.is_active.then_some("true")}
                {onclick}
            >
                <Icon symbol={Symbol::from(seat.mark)} />
                <span class="name">
                    <b><Text msg={seat.name.clone()} /></b>
                    if let Some(run) = seat.streak {
                        <small><Text msg={say::streak(run)} /></small>
                    }
                </span>
                <span class="wins"><Text msg={say::number(seat.wins)} /></span>
                <span class="visually-hidden"><Text msg={say::card(seat.mark, seat.wins)} /></span>
            </button>
        }
    };
    html! {
        <div class="scoreboard">
            { card(&score.seats[0]) }
            <p class="draws">
                if let Some(target) = score.target {
                    <small><Text msg={say::first_to(target)} /></small>
                } else {
                    <b><Text msg={say::number(score.draws)} /></b>
                    <small><Text msg={say::draws_label(score.draws)} /></small>
                }
                if let Some(run) = score.draw_streak {
                    <small><Text msg={say::streak(run)} /></small>
                }
            </p>
            { card(&score.seats[1]) }
        </div>
    }
}
