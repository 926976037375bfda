//! Puzzles: the daily, the ladder, themes, boards and the calendar.

use strum::VariantArray;
use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use crate::components::{Calendar, Icon, Picture, RowButton, Symbol, Text, sample_of};
use crate::games::Kind;
use crate::hooks::use_on_intent;
use crate::protocol::Day;
use crate::records::Source;
use crate::store::puzzle::{PuzzleIntent, ThemeRecord};
use crate::store::{Intent, puzzle, say};

#[component]
pub fn PuzzlesPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let is_solved = {
        let store = store.clone();
        move |day: Day| store.records().is_daily_solved(day)
    };
    html! {
        <PageFrame {store}>
            <ul class="leads">
                <li><DailyButton {store} /></li>
                <li>
                    <RowButton
                        class="hero"
                        title={say::start_puzzle()}
                        details={vec![puzzle::level(store.records()), say::puzzles_solved(store.records().puzzles_solved())]}
                        onclick={on_intent.reform(|_| Intent::Puzzle(PuzzleIntent::Ladder(None, None)))}
                    >
                        <Icon symbol={Symbol::Puzzles} />
                    </RowButton>
                </li>
            </ul>
            <ul class="rows">
                <UnfinishedPuzzle {store} />
                <li>
                    <RowButton
                        title={say::own_mistakes()}
                        details={vec![say::own_mistakes_about()]}
                        onclick={on_intent.reform(|_| Intent::Puzzle(PuzzleIntent::OwnMistakes))}
                    >
                        <Icon symbol={Symbol::History} />
                    </RowButton>
                </li>
            </ul>
            <section>
                <h3><Text msg={say::by_theme()} /></h3>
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
            </section>
            <section>
                <h3><Text msg={say::by_board()} /></h3>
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
            </section>
            <Calendar today={store.today()} opens_at={store.puzzle.last_daily()} {is_solved} on_choose={on_intent.reform(|day| Intent::Puzzle(PuzzleIntent::Daily(day)))} />
        </PageFrame>
    }
}

#[component]
fn DailyButton(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let (today, is_waiting) = (store.today(), !store.records().is_daily_solved(store.today()));
    let streak = store.records().daily_streak(today);
    let mut details = vec![say::date(today)];
    details.extend(puzzle::daily_result(today, store.records()));
    details.extend((streak > 0).then(|| say::daily_streak(streak)));
    html! {
        <RowButton
            class={classes!("hero", is_waiting.then_some("primary"))}
            title={say::daily_title(today.daily_number())}
            {details}
            onclick={on_intent.reform(move |_| Intent::Puzzle(PuzzleIntent::Daily(today)))}
        >
            <Icon symbol={if is_waiting { Symbol::Daily } else { Symbol::Done }} />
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
