//! Ultimate's nine small boards, drawn over its tiles.

use yew::prelude::*;

use super::{Icon, Symbol};
use crate::formats::word;
use crate::games::{Mark, Outcome};
use crate::store::selectors::SmallBoard;

#[derive(PartialEq, Properties)]
pub struct SmallBoardsProps {
    pub boards: Vec<SmallBoard>,
    pub turn: Mark,
}

#[component]
pub fn SmallBoards(SmallBoardsProps { boards, turn }: &SmallBoardsProps) -> Html {
    let class = |board: &SmallBoard| {
        classes!(
            "small-board",
            board.is_open.then_some("open"),
            board.is_goal.then_some("goal"),
            board.outcome.map(|_| "finished"),
            board.outcome.map(|it| word::result(Some(it))),
        )
    };
    html! {
        <div class="small-boards" data-turn={word::side(*turn)}>
            for board in boards {
                <div class={class(board)}>
                    if let Some(outcome) = board.outcome {
                        <Icon symbol={symbol(outcome)} />
                    }
                </div>
            }
        </div>
    }
}

fn symbol(outcome: Outcome) -> Symbol {
    match outcome {
        Outcome::Won(mark) => mark.into(),
        Outcome::Draw => Symbol::Tie,
    }
}
