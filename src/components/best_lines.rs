//! The coach's best few lines, in a study.

use yew::prelude::*;

use super::legend::value_word;
use super::{Icon, Symbol, Text};
use crate::games::{Kind, Square, Value};
use crate::hooks::use_words;
use crate::store::say;
use crate::store::study::BestLine;

#[derive(PartialEq, Properties)]
pub struct BestLinesProps {
    pub kind: Kind,
    pub lines: Vec<BestLine>,
    pub on_follow: Callback<Vec<Square>>,
}

/// A proved result is shown as a face, as on the board, and an estimate as a percentage.
#[component]
pub fn BestLines(BestLinesProps { kind, lines, on_follow }: &BestLinesProps) -> Html {
    let words = use_words();
    let row = |BestLine { mark, value, moves }: BestLine| {
        let written =
            Vec::from_iter(moves.iter().map(|&square| kind.square_name(square))).join(" ");
        let (first, rest) = written.split_once(' ').unwrap_or((&written, ""));
        html! {
            <li>
                <button onclick={on_follow.reform(move |_| moves.clone())}>
                    <span class="visually-hidden"><Text msg={say::line_name(say::value(mark, value))} /></span>
                    <span class={classes!("worth", value_word(value))} aria-hidden="true">
                        if let Value::Chance(percent) = value {
                            { format!("≈{percent}%") }
                        } else {
                            <Icon symbol={Symbol::from(value)} />
                            if let Value::Win(Some(length)) | Value::Loss(Some(length)) = value {
                                <Text msg={say::number(length.into())} />
                            }
                        }
                    </span>
                    <span class="line"><b>{ first }</b>{ " " }{ rest }</span>
                </button>
            </li>
        }
    };
    html! {
        <ol class="best-lines" aria-label={words.say(&say::best_lines())}>{ for lines.iter().cloned().map(row) }</ol>
    }
}
