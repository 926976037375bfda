//! The moves so far. Each one jumps to the position after it.

use yew::prelude::*;

use super::wiring::{Store, revealing_board};
use crate::coach::Review;
use crate::rules::Mark;
use crate::store::{Action, Keyword};

pub fn move_list(store: &Store, review: Option<&Review>) -> Html {
    let session = &store.table.session;
    let moves = session.game().moves();
    let mistakes = review.map_or(&[][..], |review| &review.mistakes);

    let item = |count: usize| {
        let (mut text, mut name) = ("Start".to_owned(), None);
        let mut class = Classes::new();
        if let Some(index) = count.checked_sub(1) {
            let mark = Mark::to_move_after(index);
            let mistake = mistakes.iter().find(|mistake| mistake.index == index);
            let cost = match mistake.map(|mistake| mistake.lost_a_win) {
                Some(true) => ", threw away a win",
                Some(false) => ", threw away a draw",
                None => "",
            };
            text = format!("{mark} {}", moves[index]);
            name = Some(format!("Move {count}: {text}{cost}"));
            class = classes!(mark.keyword(), mistake.map(|_| "mistake"));
        }
        class.push((count > session.shown()).then_some("undone"));
        html! {
            <li>
                <button type="button" {class} aria-label={name}
                    aria-current={(count == session.shown()).then_some("step")}
                    onclick={revealing_board(store.on_click(Action::Jump(count)))}>{ text }</button>
            </li>
        }
    };

    html! {
        if !moves.is_empty() && store.attempt.is_none() {
            <section class="moves">
                <h2>{ "Moves" }</h2>
                <ol>{ for (0..=moves.len()).map(item) }</ol>
                if !mistakes.is_empty() {
                    <p class="quiet">{ "A move marked ! threw away a win or a draw. Choose it to see why." }</p>
                }
            </section>
        }
    }
}
