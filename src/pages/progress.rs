//! Progress: ratings, trophies, stars, streaks and totals, and one thing to try next.

use strum::VariantArray;
use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use crate::coach::ladder::PuzzleLevel;
use crate::components::{Face, Icon, RatingCard, RowButton, Symbol, Text, Trophies};
use crate::games::Kind;
use crate::hooks::use_on_intent;
use crate::protocol::{Day, Lesson, Msg};
use crate::records::{Achievements, Opponent, Records, Setup};
use crate::store::game::GameIntent;
use crate::store::history::NextStep;
use crate::store::lesson::LessonIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::{Intent, history, say};

#[component]
pub fn ProgressPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let on_start = on_intent.reform(|setup| Intent::Game(GameIntent::Start(setup)));
    let (records, achievements) = (store.records(), store.records().achievements());
    let next_step = history::next_step(&achievements, records);
    let ratings = Vec::from_iter(Kind::VARIANTS.iter().filter_map(|&kind| records.rating(kind)));
    let has_ratings = !ratings.is_empty();
    let totals = totals(records, &achievements, store.today());
    html! {
        <PageFrame {store}>
            { next_step_button(next_step, &on_intent) }
            for rating in ratings {
                <RatingCard {rating} on_start={&on_start} />
            }
            if has_ratings {
                <small><Text msg={say::about_rating()} /></small>
            }
            <Trophies {achievements} {on_start} />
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

fn next_step_button(step: NextStep, on_intent: &Callback<Intent>) -> Html {
    let mut details = vec![say::try_next()];
    if let NextStep::Trophy(kind, level) = step {
        details.push(say::opponent_on(Opponent::Computer(level), kind));
    }
    let (title, picture, intent) = match step {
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
    html! {
        <RowButton class="hero" {title} {details} onclick={on_intent.reform(move |_| intent.clone())}>
            { picture }
        </RowButton>
    }
}

/// Each total's icon, name and value. A kind of game that was never played has none.
fn totals(records: &Records, achievements: &Achievements, today: Day) -> Vec<(Symbol, Msg, Msg)> {
    let level = say::out_of(records.best_puzzle_level(), PuzzleLevel::STEPS.into());
    let stars = say::out_of(records.total_stars(), 3 * Lesson::VARIANTS.len());
    let mut totals = vec![
        (Symbol::Star, say::total_stars(), stars),
        (Symbol::Up, say::total_level(), level),
        (Symbol::Flame, say::total_streak(), say::number(records.daily_streak(today))),
        (Symbol::Daily, say::total_best_streak(), say::number(records.best_daily_streak())),
        (Symbol::Puzzles, say::total_puzzles(), say::number(records.puzzles_solved())),
    ];
    let &Achievements { games, wins, draws, shared_games, .. } = achievements;
    if games > 0 {
        totals.extend([
            (Symbol::Play, say::total_games(), say::number(games)),
            (Symbol::Trophy, say::total_wins(), say::number(wins)),
            (Symbol::Tie, say::total_draws(), say::number(draws)),
        ]);
    }
    if shared_games > 0 {
        totals.push((Symbol::Friend, say::total_shared_games(), say::number(shared_games)));
    }
    totals
}
