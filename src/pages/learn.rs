//! Learn: the course, the other lessons, the study board, and the tools for a class.

use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use crate::components::{
    Button, DeletedSection, Icon, Picture, RowButton, Stars, StudyList, Symbol, Text, sample_game,
    sample_of,
};
use crate::games::{Game, Kind};
use crate::hooks::{use_on_intent, use_read_aloud, use_words};
use crate::protocol::{Lesson, Msg};
use crate::store::lesson::LessonIntent;
use crate::store::study::{self, EditorIntent, StudyIntent};
use crate::store::{Dialog, Intent, Page, lesson, say};

#[component]
pub fn LearnPage(StoreProps { store }: &StoreProps) -> Html {
    let words = use_words();
    let on_intent = use_on_intent(store);
    let read_aloud = use_read_aloud(store);

    let has_passed = store.records().has_passed_exam(&store.records().current_player());

    let card = |lesson: Lesson| {
        let (title, stars) = (say::lesson_title(lesson), store.records().stars(lesson));
        let result = (lesson == Lesson::Exam && stars > 0).then(|| say::exam_result(has_passed));
        let name = Vec::from_iter(
            [say::lesson_card(title.clone(), stars as usize)].into_iter().chain(result.clone()),
        );
        let say_title = read_aloud.reform(move |()| vec![say::lesson_title(lesson)]);
        html! {
            <li>
                <button
                    class={classes!("card", (lesson::next_lesson(store.records()) == Some(lesson)).then_some("next"))}
                    aria-label={words.say_all(&name, ", ")}
                    onclick={on_intent.reform(move |_| Intent::Lesson(LessonIntent::Open(lesson)))}
                    onpointerenter={say_title.reform(|_| ())}
                    onfocus={say_title.reform(|_| ())}
                >
                    <Picture game={cover(lesson)} />
                    <b><Text msg={title} /></b>
                    <Stars earned={stars} />
                    if let Some(msg) = result {
                        <small><Text {msg} /></small>
                    }
                </button>
            </li>
        }
    };
    let row = |symbol: Symbol, title: Msg, detail: Msg, intent: Intent| {
        html! {
            <li>
                <RowButton {title} details={vec![detail]} onclick={on_intent.reform(move |_| intent.clone())}>
                    <Icon {symbol} />
                </RowButton>
            </li>
        }
    };
    let tool = |icon: Symbol, label: Msg, intent: Intent| {
        html! { <li><Button class="row" {icon} {label} onclick={on_intent.reform(move |_| intent.clone())} /></li> }
    };
    // The last sheet stays, so that it can be printed again or its answers shown.
    let open_worksheet = match lesson::last_worksheet(store.records()) {
        Some(_) => Intent::go(Page::Worksheet),
        None => Intent::Lesson(LessonIntent::NewWorksheet(
            lesson::next_lesson(store.records()).unwrap_or(Lesson::Exam),
        )),
    };
    html! {
        <PageFrame {store}>
            <section>
                <h3><Text msg={say::course()} /></h3>
                <ol class="lessons">{ for Lesson::COURSE.iter().copied().map(card) }</ol>
                if has_passed {
                    <ul>{ row(Symbol::Trophy, say::page_name(Page::Certificate), say::exam_passed(), Intent::go(Page::Certificate)) }</ul>
                }
            </section>
            <section>
                <h3><Text msg={say::other_boards()} /></h3>
                <ul class="lessons">{ for Lesson::BOARDS.iter().copied().map(card) }</ul>
            </section>
            <section>
                <h3><Text msg={say::strategy()} /></h3>
                <ul class="lessons">{ for Lesson::STRATEGY.iter().copied().map(card) }</ul>
            </section>
            <section>
                <h3><Text msg={say::board_name(Kind::Gomoku)} /></h3>
                <ol class="lessons">{ for Lesson::FIVE.iter().copied().map(card) }</ol>
            </section>
            <section>
                <h3><Text msg={say::study_board()} /></h3>
                <ul class="rows">
                    { row(Symbol::Study, say::study(), say::study_about(), Intent::Study(StudyIntent::Open)) }
                    { tool(Symbol::Edit, say::set_up(), Intent::Editor(EditorIntent::Open)) }
                    { tool(Symbol::Paste, say::paste(), Intent::open(Dialog::Paste)) }
                </ul>
            </section>
            <Studies {store} />
            <section>
                <h3><Text msg={say::for_a_class()} /></h3>
                <ul class="rows">
                    { tool(Symbol::Print, say::page_name(Page::Worksheet), open_worksheet) }
                    { tool(Symbol::Friend, say::page_name(Page::Class), Intent::go(Page::Class)) }
                    { tool(Symbol::Share, say::hand_in(), Intent::open(Dialog::HandIn)) }
                </ul>
            </section>
        </PageFrame>
    }
}

/// The player's studies, and under them any that were deleted.
#[component]
fn Studies(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store).reform(Intent::Study);
    let (studies, deleted) =
        (study::studies(store.records()), study::deleted_studies(store.records()));
    html! {
        <>
            if !studies.is_empty() {
                <section id="studies">
                    <h3><Text msg={say::your_studies()} /></h3>
                    <StudyList {studies} on_intent={&on_intent} />
                </section>
            }
            if !deleted.is_empty() {
                <DeletedSection title={say::deleted_studies()}>
                    <StudyList studies={deleted} are_deleted=true {on_intent} />
                </DeletedSection>
            }
        </>
    }
}

/// A game that shows a lesson's idea.
fn cover(lesson: Lesson) -> Game {
    match lesson {
        Lesson::Win => sample_of(Kind::Classic),
        Lesson::Block => sample_game(Kind::Classic, &[1, 5, 2, 3]),
        Lesson::Fork => sample_game(Kind::Classic, &[1, 2, 5, 9, 7]),
        Lesson::StopFork => sample_game(Kind::Classic, &[1, 5, 9, 2]),
        Lesson::Opening => sample_game(Kind::Classic, &[5, 1]),
        Lesson::Exam => sample_game(Kind::Classic, &[5, 1, 9, 3, 2, 8, 4, 6, 7]),
        Lesson::Misere => sample_of(Kind::Misere),
        Lesson::Vanishing => sample_of(Kind::Vanishing),
        Lesson::Four => sample_of(Kind::Five),
        Lesson::Ultimate => sample_of(Kind::Ultimate),
        Lesson::Sending => sample_game(Kind::Ultimate, &[53, 37, 75, 59, 91, 13]),
        Lesson::Sacrifice => sample_game(Kind::Ultimate, &[15, 51, 19, 91, 17, 71, 13, 35]),
        Lesson::UltimateOpening => sample_game(Kind::Ultimate, &[55, 51]),
        Lesson::Five => sample_of(Kind::Gomoku),
        Lesson::OpenThree => sample_game(Kind::Gomoku, &[113, 98, 114, 127, 112]),
        Lesson::DoubleThree => {
            sample_game(Kind::Gomoku, &[113, 98, 112, 128, 99, 82, 84, 130, 114])
        }
        Lesson::Chain => {
            sample_game(Kind::Gomoku, &[112, 111, 113, 97, 114, 128, 115, 116, 100, 84, 85])
        }
    }
}
