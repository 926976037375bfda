//! The faces of the four levels: a chick, a puppy, a fox and an owl, on a canvas 48 units square.

use yew::prelude::*;

use crate::engine::Level;
use crate::records::Opponent;
use crate::store::game::Feeling;

#[derive(PartialEq, Properties)]
pub struct FaceProps {
    pub level: Level,
    #[prop_or(Feeling::Calm)]
    pub feeling: Feeling,
}

#[component]
pub fn Face(&FaceProps { level, feeling }: &FaceProps) -> Html {
    html! {
        <svg
            key={feeling.to_string()}
            class="face"
            data-character={Opponent::Computer(level).to_string()}
            data-feeling={feeling.to_string()}
            viewBox="0 0 48 48"
            aria-hidden="true"
        >
            for &(class, path) in head(level).iter().chain(expression(feeling)) {
                <path {class} d={path} />
            }
        </svg>
    }
}

/// Paths from the back to the front, each with its class in `static/styles/app/characters.css`.
type Drawing = &'static [(&'static str, &'static str)];

const fn head(level: Level) -> Drawing {
    match level {
        Level::Easy => &[
            ("line", "M24 9q-2-5-6-5M24 9q0-5 3-7M24 9q3-3 7-3"),
            ("fur", "M24 9c11 0 18 8 18 18s-7 17-18 17S6 37 6 27 13 9 24 9"),
            ("blush", "M11 31h1.5M35.5 31H37"),
            ("trim", "M20.5 29.5 24 27l3.5 2.5L24 32z"),
        ],
        Level::Medium => &[
            ("fur", "M24 7c10 0 16 7 16 19 0 11-6 18-16 18S8 37 8 26C8 14 14 7 24 7"),
            ("light", "M24 27c6 0 10 4 10 8s-4 8-10 8-10-4-10-8 4-8 10-8"),
            (
                "trim",
                "M15 8C6 7 0 19 2 29q6 3 8-4 1-10 5-17M33 8c9-1 15 11 13 21q-6 3-8-4-1-10-5-17",
            ),
            ("dark", "M21.5 29.5q2.5-1 5 0-1 2-2.5 2t-2.5-2"),
        ],
        Level::Hard => &[
            ("fur", "M7 3l11 8q6-2 12 0l11-8q2 10-1 18l6 8q-9 15-22 16Q11 44 2 29l6-8Q5 13 7 3"),
            (
                "light",
                "M4 30q12-3 20 1 8-4 20-1-8 13-20 14Q12 43 4 30M10 8l5 4-4.5 4zM38 8l-5 4 4.5 4z",
            ),
            ("dark", "M22.5 30.5h3L24 32z"),
        ],
        Level::Perfect => &[
            (
                "fur",
                "M4 7q6 3 11 2 9-3 18 0 5 1 11-2 0 5-3 8 3 6 2 14c-1 10-8 15-19 15S6 39 5 29q-1-8 2-14-3-3-3-8",
            ),
            ("disc", "M16.5 16a7.5 7.5 0 1 0 .1 0M31.5 16a7.5 7.5 0 1 0 .1 0"),
            ("trim", "M21 28q3-2.5 6 0l-3 5z"),
        ],
    }
}

const fn expression(feeling: Feeling) -> Drawing {
    const OPEN_EYES: (&str, &str) = ("eyes", "M17.5 23.5v1.5M30.5 23.5v1.5");
    const SMILING_EYES: (&str, &str) = ("line", "M14.5 25q3-5 6 0M27.5 25q3-5 6 0");
    const SMILE: (&str, &str) = ("line", "M19 35q5 5 10 0");
    match feeling {
        Feeling::Calm => &[OPEN_EYES, ("line", "M20 36q4 2.5 8 0")],
        Feeling::Thinking => &[
            ("eyes", "M19.5 21.5v1M32.5 21.5v1"),
            ("line", "M22.5 37.5l5-1"),
            ("thought", "M44 12h0M47 7h0M52 4h0"),
        ],
        Feeling::Worried => &[
            OPEN_EYES,
            ("line", "M13.5 20l5.5-2.5M34.5 20 29 17.5M19.5 38q2.5-3 4.5-1t4.5-1"),
            ("drop", "M42 9q5 6 2.5 8.5t-5 0T42 9"),
        ],
        Feeling::Pleased => &[SMILING_EYES, SMILE],
        Feeling::Won => &[SMILING_EYES, ("mouth", "M18.5 34.5h11q-1 6.5-5.5 6.5t-5.5-6.5")],
        // A good loser winks.
        Feeling::Lost => &[("eyes", "M17.5 23.5v1.5"), ("line", "M27.5 24.5q3 2.5 6 0"), SMILE],
        Feeling::Drew => &[OPEN_EYES, ("line", "M14 18.5q3-2.5 6-.5M20 37.5q6 1 9-2.5")],
    }
}
