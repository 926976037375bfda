//! The way to each page.

use strum::VariantArray;
use yew::prelude::*;

use super::{Icon, Symbol, Text};
use crate::hooks::use_words;
use crate::store::{Page, say};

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
            for &page in Page::VARIANTS {
                <button
                    class={(page == Page::Puzzles && *is_daily_waiting).then_some("has-news")}
                    aria-current={(page == *current).then_some("page")}
                    onclick={on_go.reform(move |_| page)}
                >
                    <Icon symbol={symbol(page)} />
                    <b><Text msg={say::page_name(page)} /></b>
                </button>
            }
        </nav>
    }
}

const fn symbol(page: Page) -> Symbol {
    match page {
        Page::Play => Symbol::Play,
        Page::Learn => Symbol::Learn,
        Page::Puzzles => Symbol::Puzzles,
        Page::History => Symbol::History,
    }
}
