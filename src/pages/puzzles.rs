//! Puzzles: the ladder, the daily and the player's own mistakes, and then other ways to pick one.

use strum::VariantArray;
use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use crate::components::{Calendar, Disclosure, Icon, Picture, RowButton, Symbol, Text, sample_of};
use crate::games::Kind;
use crate::hooks::use_on_intent;
use crate::protocol::Day;
use crate::records::Source;
use crate::store::puzzle::{PuzzleIntent, Section, ThemeRecord};
use crate::store::{Intent, puzzle, say};

#[component]
pub fn PuzzlesPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store).reform(Intent::Puzzle);
    let records = store.records();
    let is_daily_waiting = puzzle::is_daily_waiting(records, store.today());
    let sections = [
        (Section::Themes, Symbol::Hint, say::by_theme(), html! { <Themes {store} /> }),
        (Section::Boards, Symbol::Play, say::by_board(), html! { <Boards {store} /> }),
        (Section::Calendar, Symbol::Daily, say::by_day(), html! { <Dailies {store} /> }),
    ];
    html! {
        <PageFrame {store}>
            <ul class="leads">
                <li>
                    <RowButton
                        class={classes!("hero", (!is_daily_waiting).then_some("primary"))}
                        title={say::start_puzzle()}
                        details={vec![puzzle::level(records), say::puzzles_solved(records.puzzles_solved())]}
                        onclick={on_intent.reform(|_| PuzzleIntent::Ladder(None, None))}
                    >
                        <Icon symbol={Symbol::Puzzles} />
                    </RowButton>
                </li>
                <li><DailyButton {store} /></li>
            </ul>
            <ul class="rows">
                <UnfinishedPuzzle {store} />
                <li>
                    <RowButton
                        title={say::own_mistakes()}
                        details={vec![say::own_mistakes_about()]}
                        onclick={on_intent.reform(|_| PuzzleIntent::OwnMistakes)}
                    >
                        <Icon symbol={Symbol::History} />
                    </RowButton>
                </li>
            </ul>
            <div>
                for (section, icon, title, content) in sections {
                    <Disclosure
                        {title}
                        {icon}
                        is_open={store.puzzle.page().is_open(section)}
                        on_toggle={on_intent.reform(move |()| PuzzleIntent::Toggle(section))}
                    >
                        { content }
                    </Disclosure>
                }
            </div>
        </PageFrame>
    }
}

#[component]
fn DailyButton(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let (records, today) = (store.records(), store.today());
    let streak = records.daily_streak(today);
    let mut details = puzzle::daily_details(today, records);
    details.extend((streak > 0).then(|| say::daily_streak(streak)));
    html! {
        <RowButton
            class={classes!("hero", puzzle::is_daily_waiting(records, today).then_some("primary"))}
            title={say::daily_title(today.daily_number())}
            {details}
            onclick={on_intent.reform(move |_| Intent::Puzzle(PuzzleIntent::Daily(today)))}
        >
            <Icon symbol={if records.is_daily_solved(today) { Symbol::Done } else { Symbol::Daily }} />
        </RowButton>
    }
}

#[component]
fn UnfinishedPuzzle(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let Some(record) = puzzle::unfinished(store.records(), store.today()) else {
        return Html::default();
    };
    let Some(puzzle) = record.puzzle() else { return Html::default() };
    let (id, is_daily) = (record.id, record.source == Source::Daily);
    html! {
        <li>
            <RowButton
                title={say::resume_puzzle()}
                details={vec![if is_daily { say::date(Day(id)) } else { say::board_name(record.kind) }]}
                onclick={on_intent.reform(move |_| Intent::Puzzle(PuzzleIntent::Resume(id)))}
            >
                <Picture game={puzzle.start} />
            </RowButton>
        </li>
    }
}

#[component]
fn Themes(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    html! {
        <ul class="themes">
            for ThemeRecord { theme, missed, tried, is_weakest } in puzzle::theme_records(store.records()) {
                <li>
                    <button
                        class={classes!("card", is_weakest.then_some("next"))}
                        onclick={on_intent.reform(move |_| Intent::Puzzle(PuzzleIntent::Ladder(Some(theme), None)))}
                    >
                        <b><Text msg={say::theme_name(theme)} /></b>
                        if tried > 0 {
                            <small><Text msg={say::theme_misses(missed, tried)} /></small>
                        }
                        if is_weakest {
                            <small><Text msg={say::missed_most()} /></small>
                        }
                    </button>
                </li>
            }
        </ul>
    }
}

#[component]
fn Boards(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    html! {
        <ul class="boards">
            for &kind in Kind::VARIANTS {
                <li>
                    <button class="card" onclick={on_intent.reform(move |_| Intent::Puzzle(PuzzleIntent::Ladder(None, Some(kind))))}>
                        <Picture game={sample_of(kind)} />
                        <b><Text msg={say::board_name(kind)} /></b>
                    </button>
                </li>
            }
        </ul>
    }
}

#[component]
fn Dailies(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let is_solved = {
        let store = store.clone();
        move |day: Day| store.records().is_daily_solved(day)
    };
    html! {
        <Calendar
            today={store.today()}
            opens_at={store.puzzle.page().last_daily}
            {is_solved}
            on_choose={on_intent.reform(|day| Intent::Puzzle(PuzzleIntent::Daily(day)))}
        />
    }
}
