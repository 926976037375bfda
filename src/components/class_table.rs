//! The table of stars: a row for each pupil, and a column for each lesson.

use strum::VariantArray;
use yew::prelude::*;

use super::{AvatarPicture, Stars, Text};
use crate::protocol::Lesson;
use crate::records::Player;
use crate::store::say;

/// One pupil, and their stars in each lesson.
#[derive(PartialEq)]
pub struct ClassRow {
    pub player: Player,
    pub stars: Vec<(Lesson, u32)>,
    pub has_passed_exam: bool,
}

impl ClassRow {
    fn stars_in(&self, lesson: Lesson) -> u32 {
        self.stars.iter().find(|it| it.0 == lesson).map_or(0, |&(_, stars)| stars)
    }

    fn total(&self) -> usize {
        self.stars.iter().map(|&(_, stars)| stars as usize).sum()
    }
}

#[derive(PartialEq, Properties)]
pub struct ClassTableProps {
    pub rows: Vec<ClassRow>,
}

#[component]
pub fn ClassTable(ClassTableProps { rows }: &ClassTableProps) -> Html {
    // The course, and any other lesson that somebody has finished.
    let is_begun = |lesson: &&Lesson| rows.iter().any(|row| row.stars_in(**lesson) > 0);
    let others = Lesson::VARIANTS[Lesson::COURSE.len()..].iter().filter(is_begun);
    let lessons: Vec<Lesson> = Lesson::COURSE.iter().chain(others).copied().collect();

    let cell = |row: &ClassRow, lesson: Lesson| {
        let stars = row.stars_in(lesson);
        html! {
            <td>
                <Stars earned={stars} />
                <span class="visually-hidden"><Text msg={say::out_of(stars as usize, 3)} /></span>
                if lesson == Lesson::Exam && stars > 0 {
                    <small><Text msg={say::exam_result(row.has_passed_exam)} /></small>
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
                    for row in rows {
                        <tr key={row.player.id} data-player={row.player.name.as_str().to_owned()} data-stars={row.total().to_string()}>
                            <th scope="row">
                                <span class="pupil">
                                    <AvatarPicture avatar={row.player.avatar} />
                                    <Text msg={say::player_name(&row.player)} />
                                </span>
                            </th>
                            { for lessons.iter().map(|&lesson| cell(row, lesson)) }
                            <td class="total"><b><Text msg={say::number(row.total())} /></b></td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
