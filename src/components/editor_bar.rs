//! The choices above the board while a position is set up.

use strum::VariantArray;
use yew::prelude::*;

use super::Select;
use crate::games::{ANYWHERE, Arrangement, Kind, Mark};
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct EditorBarProps {
    pub arrangement: Arrangement,
    pub onchange: Callback<Arrangement>,
}

#[component]
pub fn EditorBar(EditorBarProps { arrangement, onchange }: &EditorBarProps) -> Html {
    let Arrangement { kind, is_o_next, next_board, .. } = *arrangement;
    let on_kind = {
        let old = arrangement.clone();
        // The marks stay on a board of the same size.
        onchange.reform(move |kind: Kind| match kind.side() == old.kind.side() {
            true => Arrangement { kind, ..old.clone() },
            false => Arrangement::new(kind),
        })
    };
    let on_board = {
        let old = arrangement.clone();
        onchange.reform(move |next_board| Arrangement { next_board, ..old.clone() })
    };
    let on_side = {
        let old = arrangement.clone();
        onchange.reform(move |is_o_next| Arrangement { is_o_next, ..old.clone() })
    };

    let kinds = Vec::from_iter(Kind::VARIANTS.iter().map(|&kind| (kind, say::board_name(kind))));
    let open = [(None, say::next_board_implied()), (Some(ANYWHERE), say::next_board_any())];
    let boards =
        Vec::from_iter(open.into_iter().chain((1..=9).map(|it| (Some(it), say::number(it)))));
    let sides = vec![(false, say::mark(Mark::X)), (true, say::mark(Mark::O))];
    html! {
        <div class="editor-bar">
            <Select<Kind> label={say::board_title()} options={kinds} value={kind} onchange={on_kind} />
            if kind.spec().has_small_boards {
                <Select<Option<usize>> label={say::next_board()} options={boards} value={next_board} onchange={on_board} />
            }
            if kind.spec().marks_vanish && arrangement.marks.len() == 6 {
                <Select<bool> label={say::next_side()} options={sides} value={is_o_next} onchange={on_side} />
            }
        </div>
    }
}
