//! The table of stars: a row for each pupil, and a column for each lesson.

use yew::prelude::*;

use super::{AvatarPicture, Stars, Text};
use crate::protocol::Lesson;
use crate::records::{Player, Pupil};
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct ClassTableProps {
    pub rows: Vec<(Player, Pupil)>,
}

#[component]
pub fn ClassTable(ClassTableProps { rows }: &ClassTableProps) -> Html {
    // The course, and any other lesson that somebody has finished.
    let is_begun = |lesson: &&Lesson| rows.iter().any(|(_, pupil)| pupil.stars_in(**lesson) > 0);
    let others = Lesson::BOARDS.iter().chain(Lesson::STRATEGY).filter(is_begun);
    let lessons: Vec<Lesson> = Lesson::COURSE.iter().chain(others).copied().collect();

    let cell = |lesson: Lesson, stars: u32| {
        html! {
            <td>
                <Stars earned={stars} />
                <span class="visually-hidden"><Text msg={say::out_of(stars as usize, 3)} /></span>
                if lesson == Lesson::Exam && stars > 0 {
                    <small><Text msg={say::exam_result(stars == 3)} /></small>
                }
            </td>
        }
    };
    html! {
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
                        <th scope="col" class="total"><Text msg={say::total()} /></th>
                    </tr>
                </thead>
                <tbody>
                    for (player, pupil) in rows {
                        <tr key={player.id} data-player={player.name.as_str().to_owned()} data-stars={pupil.total_stars().to_string()}>
                            <th scope="row">
                                <span class="pupil">
                                    <AvatarPicture avatar={player.avatar} />
                                    <Text msg={say::player_name(player)} />
                                </span>
                            </th>
                            { for lessons.iter().map(|&lesson| cell(lesson, pupil.stars_in(lesson))) }
                            <td class="total"><b><Text msg={say::number(pupil.total_stars())} /></b></td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
