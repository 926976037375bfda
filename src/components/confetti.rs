//! What flies over the board for a win. The styles make it fly once.

use yew::prelude::*;

use super::{Icon, Symbol};
use crate::records::Trophy;
use crate::store::Milestone;

#[component]
pub fn Confetti() -> Html {
    html! {
        <svg class="confetti" viewBox="0 0 24 24" aria-hidden="true">
            <path class="x" d="M12 1v1.5M20 20l-1-1M2 8l1.4.5M21 6h0M8 22h0M15 6l.3-.6M5 14h0" />
            <path class="o" d="M23 12h-1.5M4 20l1-1M7 2.5l.6 1.2M14 22h0M2 13h0M18 15l.6.3M9 6h0" />
            <path class="gold" d="m19 3-1 1.2M12 20v-1M4 4h0M22 17h0M19 9h0M8 17l-.4.5" />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct MedalProps {
    pub milestone: Milestone,
}

/// The picture of a milestone. It is decoration, so the caller also names the milestone.
#[component]
pub fn Medal(&MedalProps { milestone }: &MedalProps) -> Html {
    let (symbol, trophy) = match milestone {
        Milestone::FirstWin(trophy) | Milestone::Trophy(_, trophy) => (Symbol::Trophy, trophy),
        Milestone::Wins(_) => (Symbol::Star, Trophy::Clean),
        Milestone::Streak(_) => (Symbol::Flame, Trophy::Clean),
        Milestone::Exam => (Symbol::Learn, Trophy::Clean),
    };
    html! { <span class={classes!("medal", trophy.to_string())}><Icon {symbol} /></span> }
}
