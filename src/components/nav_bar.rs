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
    pub friends_waiting: usize,
    /// Whether any of their games is out of view.
    pub shows_waiting: bool,
    pub on_go: Callback<Page>,
}

#[component]
pub fn NavBar(props: &NavBarProps) -> Html {
    let NavBarProps { current, is_daily_waiting, friends_waiting, shows_waiting, on_go } = props;
    let label = use_words().say(&say::pages());
    html! {
        <nav aria-label={label}>
            for (page, symbol) in PAGES {
                <button
                    class={(page == Page::Puzzles && *is_daily_waiting).then_some("has-news")}
                    aria-current={(page == *current).then_some("page")}
                    data-waiting={(page == Page::Play && *friends_waiting > 0).then(|| friends_waiting.to_string())}
                    onclick={on_go.reform(move |_| page)}
                >
                    <Icon {symbol} />
                    <b><Text msg={say::page_name(page)} /></b>
                    if page == Page::Play && *shows_waiting {
                        // `WaitingFriend` tells a screen reader.
                        <span class="count" aria-hidden="true"><Text msg={say::number(*friends_waiting)} /></span>
                    }
                </button>
            }
        </nav>
    }
}
