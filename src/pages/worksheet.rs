//! Worksheet: a page of puzzles for one lesson, and a page of their answers.

use strum::VariantArray;
use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use crate::components::{Button, Diagram, PrintButton, Select, Sentences, Symbol, Text};
use crate::hooks::use_on_intent;
use crate::protocol::{Exercise, Lesson};
use crate::store::lesson::{LessonIntent, last_worksheet, worksheet};
use crate::store::{Intent, say};

#[component]
pub fn WorksheetPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let lesson = last_worksheet(store.records()).map_or(Lesson::Win, |(lesson, _)| lesson);
    let lessons = Vec::from_iter(Lesson::VARIANTS.iter().map(|&it| (it, say::lesson_title(it))));
    html! {
        <PageFrame {store}>
            <div class="buttons for-screen">
                <Select<Lesson> label={say::lesson()} options={lessons} value={lesson} onchange={on_intent.reform(|lesson| Intent::Lesson(LessonIntent::NewWorksheet(lesson)))} />
                <Button icon={Symbol::Again} label={say::other_puzzles()} onclick={on_intent.reform(move |_| Intent::Lesson(LessonIntent::NewWorksheet(lesson)))} />
                <PrintButton class="primary" />
            </div>
            if let Some(exercises) = worksheet(&store.common) {
                <Sheet {lesson} exercises={exercises.to_vec()} has_answers=false />
                <Sheet {lesson} exercises={exercises.to_vec()} has_answers=true />
            } else {
                <p role="status"><Text msg={say::making_puzzle()} /></p>
            }
        </PageFrame>
    }
}

#[derive(PartialEq, Properties)]
struct SheetProps {
    lesson: Lesson,
    exercises: Vec<Exercise>,
    has_answers: bool,
}

#[component]
fn Sheet(&SheetProps { lesson, ref exercises, has_answers }: &SheetProps) -> Html {
    let kind = exercises.first().map(|first| first.puzzle.start.kind()).unwrap_or_default();
    let dots = kind.spec().marks_vanish.then(say::life_dots);
    let rules: Vec<_> =
        [say::board_help(kind)].into_iter().chain(dots).chain([say::sheet_about()]).collect();
    let item = |Exercise { puzzle, answer }: &Exercise| {
        let last = if has_answers {
            say::sheet_answer(*answer).on_board(puzzle.start.kind())
        } else {
            say::goal(puzzle.aim, 0)
        };
        // The rules at the top are those of the first puzzle's board.
        let own_rule = Some(puzzle.start.kind()).filter(|&own| own != kind).map(say::board_goal);
        let msgs =
            Vec::from_iter(own_rule.into_iter().chain([say::to_move(puzzle.player()), last]));
        html! {
            <li>
                <Diagram game={puzzle.start.clone()} answer={has_answers.then_some(*answer)} />
                <p><Sentences {msgs} /></p>
            </li>
        }
    };
    html! {
        <article class="sheet">
            <header>
                <h3><Text msg={say::lesson_about(say::lesson_title(lesson))} /></h3>
                if has_answers {
                    <b><Text msg={say::sheet_answers()} /></b>
                } else {
                    <p class="blank"><Text msg={say::sheet_name()} /></p>
                }
            </header>
            <p><Sentences msgs={rules} /></p>
            <ol class="exercises">{ for exercises.iter().map(item) }</ol>
        </article>
    }
}
