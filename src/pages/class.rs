//! Class: every player's stars in the course.

use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use super::record_tools::RestoreButton;
use crate::components::{PrintButton, Stars, Text};
use crate::hooks::use_all_stars;
use crate::protocol::Lesson;
use crate::records::Player;
use crate::store::say;

#[component]
pub fn ClassPage(StoreProps { store }: &StoreProps) -> Html {
    use_all_stars(store);
    let records = store.records();
    let players: Vec<Player> =
        records.players().into_iter().filter(|it| !it.is_removed()).collect();
    // The course, and any other lesson that somebody has finished.
    let is_begun =
        |lesson: &&Lesson| players.iter().any(|it| records.stars_of(it.id, **lesson) > 0);
    let others = Lesson::BOARDS.iter().chain(Lesson::STRATEGY).filter(is_begun);
    let lessons: Vec<Lesson> = Lesson::COURSE.iter().chain(others).copied().collect();

    let cell = |player: &Player, lesson: Lesson| {
        let stars = records.stars_of(player.id, lesson);
        html! {
            <td>
                <Stars earned={stars} />
                <span class="visually-hidden"><Text msg={say::out_of(stars as usize, 3)} /></span>
                if lesson == Lesson::Exam {
                    <small><Text msg={say::exam_result(records.has_passed_exam(player.id))} /></small>
                }
            </td>
        }
    };
    html! {
        <PageFrame {store}>
            <p class="for-screen"><Text msg={say::class_help()} /></p>
            <div class="buttons for-screen">
                <RestoreButton {store} />
                <PrintButton class="primary" />
            </div>
            // It can take the focus, so that the keyboard can scroll it sideways.
            <div class="class-table" role="group" tabindex="0" aria-labelledby="class-caption">
                <table>
                    <caption id="class-caption"><Text msg={say::total_stars()} /></caption>
                    <thead>
                        <tr>
                            <th scope="col"><Text msg={say::sheet_name()} /></th>
                            for &lesson in &lessons {
                                <th scope="col"><Text msg={say::lesson_title(lesson)} /></th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for player in &players {
                            <tr key={player.id}>
                                <th scope="row"><Text msg={say::player_name(player)} /></th>
                                { for lessons.iter().map(|&lesson| cell(player, lesson)) }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </PageFrame>
    }
}
