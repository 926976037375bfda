//! The Learn place: the course, and the way into a study.

use super::{Button, Page, Section};
use crate::games::{Game, Keyword, Kind, Square};
use crate::protocol::Lesson;
use crate::store::{Intent, State, say};

impl State {
    pub(super) fn learn_page(&self) -> Page {
        let next = Lesson::ALL.iter().find(|&&lesson| self.library.stars(lesson) == 0);
        let (mut course, mut further) = (Vec::new(), Vec::new());
        for &lesson in Lesson::ALL {
            let (title, stars) = (say::lesson_title(lesson), self.library.stars(lesson));
            let mut card = Button::new(title.clone(), Intent::Lesson(lesson))
                .named(say::lesson_card(title, stars as usize))
                .picture(cover(lesson))
                .look(if next == Some(&lesson) { "next" } else { "" });
            card.stars = Some(stars);
            if lesson as u8 <= Lesson::Exam as u8 { &mut course } else { &mut further }.push(card);
        }
        let study =
            Button::with_icon("study", say::study(), Intent::Study).detail(say::study_about());
        let sections = vec![
            Section::new("cards", course).titled(say::course()),
            Section::new("cards", further).titled(say::other_boards()),
            Section::new("rows", vec![study]),
        ];
        Page { id: "learn", title: say::place_name(crate::store::Place::Learn), sections }
    }
}

/// A small picture of a lesson's idea.
fn cover(lesson: Lesson) -> Game {
    match lesson {
        Lesson::Win => sample(Kind::Classic),
        Lesson::Block => picture(Kind::Classic, &[1, 5, 2, 3]),
        Lesson::Fork => picture(Kind::Classic, &[1, 2, 5, 9, 7]),
        Lesson::StopFork => picture(Kind::Classic, &[1, 5, 9, 2]),
        Lesson::Opening => picture(Kind::Classic, &[5, 1]),
        Lesson::Exam => picture(Kind::Classic, &[5, 1, 9, 3, 2, 8, 4, 6, 7]),
        Lesson::Misere => sample(Kind::Misere),
        Lesson::Four => sample(Kind::Five),
        Lesson::Ultimate => sample(Kind::Ultimate),
    }
}

/// A small picture of a kind of game.
pub(super) fn sample(kind: Kind) -> Game {
    let numbers: &[u8] = match kind {
        Kind::Classic => &[1, 2, 5, 6, 9],
        Kind::Misere => &[5, 1, 9, 2, 4, 3],
        Kind::Four => &[6, 7, 11, 10, 1, 3, 16],
        Kind::Five => &[13, 8, 9, 12, 17, 19, 5],
        Kind::Six => &[15, 16, 22, 21, 8, 11, 29],
        Kind::Ultimate => &[55, 51, 15, 59, 95, 53, 37, 75, 54, 48, 82, 26],
    };
    picture(kind, numbers)
}

fn picture(kind: Kind, numbers: &[u8]) -> Game {
    let moves: Vec<Square> =
        numbers.iter().filter_map(|&number| kind.square(number.into())).collect();
    Game::replay(kind, &moves).unwrap_or_default()
}
