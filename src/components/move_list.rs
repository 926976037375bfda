//! The moves so far, and a study's variations.

use yew::prelude::*;

use super::{Icon, Symbol};
use crate::games::Mark;
use crate::hooks::use_words;
use crate::protocol::NoteKind;
use crate::store::study::Branch;
use crate::store::{Move, say};

#[derive(PartialEq, Properties)]
pub struct MoveListProps {
    /// The main line, and then any variations.
    pub branches: Vec<Branch>,
    /// Called with the index of a line, and how many of its moves to show.
    pub on_jump: Callback<(usize, usize)>,
}

/// On a small screen the styles show the list only if there are variations.
#[component]
pub fn MoveList(MoveListProps { branches, on_jump }: &MoveListProps) -> Html {
    let words = use_words();
    let has_variations = branches.len() > 1;
    let button = |&Branch { line, shown, is_current, .. }: &Branch, entry: Move| {
        let class = match entry.note {
            Some(NoteKind::Praise) => Some("best"),
            Some(NoteKind::Mistake | NoteKind::Slide) => Some("mistake"),
            None => (entry.number > shown).then_some("undone"),
        };
        html! {
            <button
                {class}
                aria-label={words.say(&entry.name())}
                aria-current={(is_current && entry.number == shown).then_some("true")}
                onclick={on_jump.reform(move |_| (line, entry.number))}
            >
                <Icon symbol={Symbol::from(entry.mark)} />
                <b>{ entry.kind.square_name(entry.square) }</b>
            </button>
        }
    };
    html! {
        <div class={classes!("moves", has_variations.then_some("branched"))}>
            for branch in branches {
                <ol
                    aria-label={words.say(&if branch.line == 0 { say::moves() } else { say::variation(branch.line) })}
                    data-from={branch.moves.first().filter(|_| has_variations).map(turn_number)}
                >
                    for &entry in &branch.moves {
                        <li key={entry.number}>{ button(branch, entry) }</li>
                    }
                </ol>
            }
        </div>
    }
}

/// As in chess: "2." before X's second move, and "2…" before O's.
fn turn_number(entry: &Move) -> String {
    format!("{}{}", entry.number.div_ceil(2), if entry.mark == Mark::X { "." } else { "…" })
}
