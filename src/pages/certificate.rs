//! The certificate that passing the exam earns.

use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use crate::components::{Button, Face, PrintButton, Stars, Text};
use crate::engine::Level;
use crate::hooks::use_on_intent;
use crate::protocol::Lesson;
use crate::store::game::Feeling;
use crate::store::lesson::LessonIntent;
use crate::store::{Intent, Page, say};

#[component]
pub fn CertificatePage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let player = store.records().current_player();
    html! {
        <PageFrame {store}>
            if store.records().has_passed_exam(&player) {
                <article class="sheet certificate">
                    <p><Text msg={say::app_name()} /></p>
                    <h3><Text msg={say::page_name(Page::Certificate)} /></h3>
                    <Face level={Level::Perfect} feeling={Feeling::Pleased} />
                    // With no name, it is a line to write on.
                    <p class="name" dir="auto">{ player.name.as_str() }</p>
                    <p><Text msg={say::certificate_text()} /></p>
                    <Stars earned=3 />
                </article>
                <PrintButton class="primary for-screen" />
            } else {
                <p><Text msg={say::exam_not_yet()} /></p>
                <Button class="primary for-screen" label={say::lesson_title(Lesson::Exam)} onclick={on_intent.reform(|_| Intent::Lesson(LessonIntent::Open(Lesson::Exam)))} />
            }
        </PageFrame>
    }
}
