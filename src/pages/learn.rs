//! Learn: the course, the lessons for other boards, and the way into a study.

use strum::VariantArray;
use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use crate::components::{Icon, Picture, RowButton, Stars, Symbol, Text, sample_game, sample_of};
use crate::games::{Game, Kind};
use crate::hooks::{use_on_intent, use_words};
use crate::protocol::Lesson;
use crate::store::{Intent, say};

#[component]
pub fn LearnPage(StoreProps { store }: &StoreProps) -> Html {
    let words = use_words();
    let on_intent = use_on_intent(store);
    let (course, others): (Vec<Lesson>, Vec<Lesson>) =
        Lesson::VARIANTS.iter().partition(|&&lesson| cover(lesson).kind() == Kind::Classic);

    let card = |lesson: Lesson| {
        let (title, stars) = (say::lesson_title(lesson), store.records().stars(lesson));
        html! {
            <li>
                <button
                    class={classes!("card", (store.next_lesson() == Some(lesson)).then_some("next"))}
                    aria-label={words.say(&say::lesson_card(title.clone(), stars as usize))}
                    onclick={on_intent.reform(move |_| Intent::Lesson(lesson))}
                >
                    <Picture game={cover(lesson)} />
                    <b><Text msg={title} /></b>
                    <Stars earned={stars} />
                </button>
            </li>
        }
    };
    html! {
        <PageFrame {store}>
            <section>
                <h3><Text msg={say::course()} /></h3>
                <ol class="lessons">{ for course.into_iter().map(card) }</ol>
            </section>
            <section>
                <h3><Text msg={say::other_boards()} /></h3>
                <ul class="lessons">{ for others.into_iter().map(card) }</ul>
            </section>
            <RowButton
                title={say::study()}
                details={vec![say::study_about()]}
                onclick={on_intent.reform(|_| Intent::Study)}
            >
                <Icon symbol={Symbol::Study} />
            </RowButton>
        </PageFrame>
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
    }
}
