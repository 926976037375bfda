//! A rating from game to game, drawn against the strengths of the four characters.

use yew::prelude::*;

use super::{Face, Text};
use crate::engine::Level;
use crate::records::{Estimate, Rating};
use crate::store::say;

/// The most games that are drawn, and that a screen reader lists.
const DRAWN: usize = 100;
const LISTED: usize = 5;

/// The room above the highest value and below the lowest, in points of rating.
const MARGIN: usize = 40;

#[derive(PartialEq, Properties)]
pub struct RatingChartProps {
    pub rating: Rating,
}

#[component]
pub fn RatingChart(RatingChartProps { rating }: &RatingChartProps) -> Html {
    let samples = Vec::from_iter([(0, Estimate::NEWCOMER)].into_iter().chain(rating.sample(DRAWN)));
    let strengths = Level::ALL.iter().map(|&level| rating.strength_of(level));
    let values = samples.iter().map(|(_, estimate)| estimate.points()).chain(strengths.clone());
    let top = values.clone().max().unwrap_or_default() + MARGIN;
    let height = top - values.min().unwrap_or_default() + MARGIN;

    // The chart is one unit wide for each game, and one high for each point of rating.
    let point =
        |&(games, estimate): &(usize, Estimate)| format!("{games} {}", top - estimate.points());
    let line = |samples: &[_]| format!("M{}", Vec::from_iter(samples.iter().map(point)).join("L"));
    let guides: String =
        strengths.map(|it| format!("M0 {}H{}", top - it, rating.games())).collect();
    // The line is dotted for as long as the rating was a guess.
    let last_guess = samples.iter().rposition(|(_, it)| it.is_guess()).unwrap_or_default();
    html! {
        <>
            <div class="rating-chart" aria-hidden="true">
                <svg viewBox={format!("0 0 {} {height}", rating.games())} preserveAspectRatio="none">
                    <path class="area" d={format!("{}V{height}H0", line(&samples))} />
                    <path class="guides" d={guides} />
                    <path class="guessed" d={line(&samples[..=last_guess])} />
                    <path d={line(&samples[last_guess..])} />
                    // A dot is a stroke with no length.
                    <path class="latest" d={format!("M{}h0", point(&(rating.games(), rating.latest())))} />
                </svg>
                <div class="levels">
                    for &level in Level::ALL {
                        <span style={format!("top: {}%", 100 * (top - rating.strength_of(level)) / height)}>
                            <Face {level} />
                            <Text msg={say::number(rating.strength_of(level))} />
                        </span>
                    }
                </div>
                { dates(rating) }
            </div>
            { in_words(rating) }
        </>
    }
}

/// The dates at the two ends of the chart. If they are the same, only the last is shown.
fn dates(&Rating { dates: [first, last], .. }: &Rating) -> Html {
    html! {
        <div class="dates">
            for day in [first.filter(|_| first != last), last] {
                <span>
                    if let Some(day) = day {
                        <Text msg={say::date(day)} />
                    }
                </span>
            }
        </div>
    }
}

/// What a screen reader has in place of the chart.
fn in_words(rating: &Rating) -> Html {
    let own = rating.sample(LISTED).map(|(games, it)| say::rating_after(games, it.points()));
    let level = |&level: &Level| say::rating_of(say::character(level), rating.strength_of(level));
    html! {
        <ul class="visually-hidden">
            for msg in own.chain(Level::ALL.iter().map(level)) {
                <li><Text {msg} /></li>
            }
        </ul>
    }
}
