//! The moves so far, on a screen with room for them.

use yew::prelude::*;

use super::{Icon, Symbol, Text};
use crate::hooks::use_words;
use crate::store::say;
use crate::store::selectors::{Move, Verdict};

#[derive(PartialEq, Properties)]
pub struct MoveListProps {
    pub moves: Vec<Move>,
    /// How many of them are on the board.
    pub shown: usize,
    pub on_jump: Callback<usize>,
}

#[component]
pub fn MoveList(MoveListProps { moves, shown, on_jump }: &MoveListProps) -> Html {
    let words = use_words();
    let class = |entry: Move| match entry.verdict {
        Some(Verdict::Best) => Some("best"),
        Some(Verdict::Mistake) => Some("mistake"),
        None => (entry.number > *shown).then_some("undone"),
    };
    html! {
        <ol class="moves" aria-label={words.say(&say::moves())}>
            for &entry in moves {
                <li key={entry.number}>
                    <button
                        class={class(entry)}
                        aria-label={words.say(&entry.name())}
                        aria-current={(entry.number == *shown).then_some("true")}
                        onclick={on_jump.reform(move |_| entry.number)}
                    >
                        <Icon symbol={Symbol::from(entry.mark)} />
                        <b><Text msg={say::number(entry.square.number())} /></b>
                    </button>
                </li>
            }
        </ol>
    }
}
