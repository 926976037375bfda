//! A small chart of who stood to win after each move.

use yew::prelude::*;

use crate::coach::Review;
use crate::rules::{Mark, Outcome};

/// One column for the start and for each move: high for X, low for O, level for a draw.
pub fn chart(review: &Review) -> Html {
    let mut story = String::from("Who stood to win.");
    let mut previous: Option<&str> = None;
    for (count, &standing) in review.standings.iter().enumerate() {
        let words = describe(standing).1;
        if previous.replace(words) != Some(words) {
            let when = if count == 0 { "the start".into() } else { format!("move {count}") };
            story += &format!(" From {when}: {words}.");
        }
    }

    html! {
        <figure class="chart">
            <figcaption>{ "Who stood to win, move by move" }</figcaption>
            <div role="img" aria-label={story}>
                for &standing in &review.standings {
                    <i class={describe(standing).0} />
                }
            </div>
        </figure>
    }
}

/// A column's class, and its meaning in words.
const fn describe(standing: Option<Outcome>) -> (&'static str, &'static str) {
    match standing {
        Some(Outcome::Won(Mark::X)) => ("x", "X"),
        Some(Outcome::Won(Mark::O)) => ("o", "O"),
        Some(Outcome::Draw) => ("level", "nobody"),
        None => ("unproved", "not proved"),
    }
}
