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
    let Arrangement { kind, vanished, next_board, ref marks } = *arrangement;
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
        onchange.reform(move |vanished| Arrangement { vanished, ..old.clone() })
    };

    let kinds = Vec::from_iter(Kind::VARIANTS.iter().map(|&kind| (kind, say::board_name(kind))));
    let open = [(None, say::next_board_implied()), (Some(ANYWHERE), say::next_board_any())];
    let boards =
        Vec::from_iter(open.into_iter().chain((1..=9).map(|it| (Some(it), say::number(it)))));
    let side_after = |count: usize| say::side_after(Mark::to_move_after(count), count);
    let sides = (0..).zip((marks.len()..=kind.spec().longest_game).map(side_after));
    html! {
        <div class="editor-bar">
            <Select<Kind> label={say::board_title()} options={kinds} value={kind} onchange={on_kind} />
            if kind.spec().has_small_boards {
                <Select<Option<usize>> label={say::next_board()} options={boards} value={next_board} onchange={on_board} />
            }
            if kind.spec().marks_vanish && marks.len() == 6 {
                <Select<usize> label={say::next_side()} options={Vec::from_iter(sides)} value={vanished} onchange={on_side} />
            }
        </div>
    }
}
