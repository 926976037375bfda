//! Progress: trophies, stars, streaks and totals, and one thing to try next.

use strum::VariantArray;
use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use crate::coach::ladder::Rating;
use crate::components::{Face, Icon, RowButton, Symbol, Text, Trophies};
use crate::hooks::use_on_intent;
use crate::protocol::Lesson;
use crate::records::{Opponent, Setup};
use crate::store::game::GameIntent;
use crate::store::history::NextStep;
use crate::store::lesson::LessonIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::{Intent, history, say};

#[component]
pub fn ProgressPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let (records, achievements) = (store.records(), store.records().achievements());
    let mut details = vec![say::try_next()];
    let next_step = history::next_step(&achievements, records);
    if let NextStep::Trophy(kind, level) = next_step {
        details.push(say::opponent_on(Opponent::Computer(level), kind));
    }
    let (title, picture, intent) = match next_step {
        NextStep::Trophy(kind, level) => (
            say::trophy_goal(kind, level),
            html! { <Face {level} /> },
            Intent::Game(GameIntent::Start(Setup::for_trophy(kind, level))),
        ),
        NextStep::Lesson(lesson) => (
            say::lesson_about(say::lesson_title(lesson)),
            html! { <Icon symbol={Symbol::Learn} /> },
            Intent::Lesson(LessonIntent::Open(lesson)),
        ),
        NextStep::Puzzle => (
            say::start_puzzle(),
            html! { <Icon symbol={Symbol::Puzzles} /> },
            Intent::Puzzle(PuzzleIntent::Ladder(None, None)),
        ),
    };
    let level = usize::from(records.rating().step()) + 1;
    let totals = [
        (
            Symbol::Star,
            say::total_stars(),
            say::out_of(records.total_stars(), 3 * Lesson::VARIANTS.len()),
        ),
        (Symbol::Up, say::total_level(), say::out_of(level, Rating::STEPS.into())),
        (Symbol::Flame, say::total_streak(), say::number(records.daily_streak(store.today()))),
        (Symbol::Daily, say::total_best_streak(), say::number(records.best_daily_streak())),
        (Symbol::Play, say::total_games(), say::number(achievements.games)),
        (Symbol::Trophy, say::total_wins(), say::number(achievements.wins)),
        (Symbol::Tie, say::total_draws(), say::number(achievements.draws)),
        (Symbol::Puzzles, say::total_puzzles(), say::number(records.puzzles_solved())),
    ];
    html! {
        <PageFrame {store}>
            <RowButton class="hero" {title} {details} onclick={on_intent.reform(move |_| intent.clone())}>
                { picture }
            </RowButton>
            <Trophies {achievements} on_start={on_intent.reform(|setup| Intent::Game(GameIntent::Start(setup)))} />
            <dl class="totals">
                for (symbol, name, value) in totals {
                    <div>
                        <dt><Icon {symbol} /><Text msg={name} /></dt>
                        <dd><Text msg={value} /></dd>
                    </div>
                }
            </dl>
        </PageFrame>
    }
}
