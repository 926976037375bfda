//! The way to each page.

use yew::prelude::*;

use super::{Icon, Symbol, Text};
use crate::hooks::use_words;
use crate::store::{Page, say};

const PAGES: [(Page, Symbol); 4] = [
    (Page::Play, Symbol::Play),
    (Page::Learn, Symbol::Learn),
    (Page::Puzzles, Symbol::Puzzles),
    (Page::History, Symbol::History),
];

#[derive(PartialEq, Properties)]
pub struct NavBarProps {
    pub current: Page,
    pub is_daily_waiting: bool,
    pub on_go: Callback<Page>,
}

#[component]
pub fn NavBar(NavBarProps { current, is_daily_waiting, on_go }: &NavBarProps) -> Html {
    let label = use_words().say(&say::pages());
    html! {
        <nav aria-label={label}>
            for (page, symbol) in PAGES {
                <button
                    class={(page == Page::Puzzles && *is_daily_waiting).then_some("has-news")}
                    aria-current={(page == *current).then_some("page")}
                    onclick={on_go.reform(move |_| page)}
                >
                    <Icon {symbol} />
                    <b><Text msg={say::page_name(page)} /></b>
                </button>
            }
        </nav>
    }
}
