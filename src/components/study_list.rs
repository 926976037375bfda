//! A list of studies on Learn.

use yew::prelude::*;

use super::{Button, Picture, RowButton, Symbol};
use crate::store::say;
use crate::store::study::{Study, StudyIntent};

/// How many it lists at first, and for each press of Show more.
const AT_A_TIME: usize = 6;

#[derive(PartialEq, Properties)]
pub struct StudyListProps {
    pub studies: Vec<Study>,
    #[prop_or_default]
    pub are_deleted: bool,
    pub on_intent: Callback<StudyIntent>,
}

/// Each study, and beside it the button that deletes it or brings it back.
#[component]
pub fn StudyList(StudyListProps { studies, are_deleted, on_intent }: &StudyListProps) -> Html {
    let limit = use_state(|| AT_A_TIME);
    let show_more = {
        let limit = limit.clone();
        move |_| limit.set(*limit + AT_A_TIME)
    };
    let row = |study: &Study| {
        let (id, game) = (study.id, study.main_line().clone());
        let send = |intent: fn(u32) -> StudyIntent| on_intent.reform(move |_| intent(id));
        let onclick = send(if *are_deleted { StudyIntent::Undelete } else { StudyIntent::Resume });
        html! {
            <li key={id}>
                <RowButton title={say::board_name(game.kind())} details={vec![say::move_count(game.len())]} {onclick}>
                    <Picture {game} />
                </RowButton>
                if *are_deleted {
                    <Button class="icon-only" icon={Symbol::Undo} label={say::undelete()} onclick={send(StudyIntent::Undelete)} />
                } else {
                    <Button class="icon-only" icon={Symbol::Delete} label={say::delete()} onclick={send(StudyIntent::Delete)} />
                }
            </li>
        }
    };
    html! {
        <>
            <ol class="games">{ for studies.iter().take(*limit).map(row) }</ol>
            if studies.len() > *limit {
                <Button class="row" icon={Symbol::Down} label={say::more()} onclick={show_more} />
            }
        </>
    }
}
