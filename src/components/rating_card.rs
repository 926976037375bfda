//! A player's rating on one board, its chart, and a button that starts a game at their level.

use yew::prelude::*;

use super::{Face, RatingChart, RowButton, Text};
use crate::records::{Rating, Setup};
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct RatingCardProps {
    pub rating: Rating,
    pub on_start: Callback<Setup>,
}

#[component]
pub fn RatingCard(RatingCardProps { rating, on_start }: &RatingCardProps) -> Html {
    let (latest, level, setup) = (rating.latest(), rating.suited_level(), rating.suited_game());
    html! {
        <section data-rating={rating.kind.to_string()}>
            <h3><Text msg={say::rating_title(say::board_name(rating.kind))} /></h3>
            <div class="rating">
                <p class="rating-now">
                    <b><Text msg={say::number(latest.points())} /></b>
                    <span class="caption">
                        if latest.is_guess() {
                            <em><Text msg={say::rating_is_guess()} /></em>
                        }
                        <small><Text msg={say::rated_games(rating.games())} /></small>
                    </span>
                </p>
                <RatingChart rating={rating.clone()} />
                <RowButton
                    title={say::play_against(say::character(level))}
                    details={vec![say::suits_you(), say::opponent_on(setup.opponent, setup.kind)]}
                    onclick={on_start.reform(move |_| setup)}
                >
                    <Face {level} />
                </RowButton>
            </div>
        </section>
    }
}
