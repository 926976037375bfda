//! What Read aloud speaks.

use super::status::{Status, status};
use crate::games::Kind;
use crate::protocol::{Lesson, Msg};
use crate::records::Setting;
use crate::store::{Activity, Dialog, Milestone, Moment, Page, State, lesson, say};

/// The keys of messages that are never spoken. All but the last would be out of date by the time
/// that they were heard.
const UNSPOKEN: [&str; 6] =
    ["thinking", "coach_thinking", "making_puzzle", "checking_puzzle", "depth", "no_voice"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Speech {
    pub sentences: Vec<Msg>,
    /// The board whose squares they name.
    pub kind: Kind,
    /// The player's last action. A move by the computer or by a friend does not change it.
    pub action: Moment,
}

/// What there is to say about the screen, or `None` while Read aloud is off.
pub fn speech(state: &State) -> Option<Speech> {
    if !state.common.is_on(Setting::ReadAloud) {
        return None;
    }
    let status = status(state);
    let notices = status.notices.clone();
    let screen = match (state.navigation.dialog(), state.navigation.page()) {
        // A refusal is said alone, as nothing else has changed.
        _ if state.common.notices.has_refusal() => Vec::new(),
        (Some(Dialog::Setup), _) => chooser(state),
        (None, Page::Play) => board(state, status),
        (None, Page::Learn) => lessons(state),
        _ => Vec::new(),
    };
    let mut sentences = [notices, screen].concat();
    sentences.retain(|msg| !UNSPOKEN.contains(&msg.key.as_str()));
    Some(Speech { sentences, kind: state.kind(), action: state.last_active })
}

/// The last move and the status line. A lesson begins with its title.
fn board(state: &State, status: Status) -> Vec<Msg> {
    let Status { narration, report, milestone, remark, headline, .. } = status;
    let run = state.lesson.current();
    let is_intro = state.activity() == Activity::Lesson && run.is_intro();
    let title = is_intro.then(|| say::lesson_title(run.lesson));
    let ending = [milestone.map(Milestone::message), remark, headline].into_iter().flatten();
    title.into_iter().chain(narration).chain(report).chain(ending).collect()
}

/// What the chooser opens with. The dialog itself speaks each choice that is made in it.
fn chooser(state: &State) -> Vec<Msg> {
    let (kind, opponent) = state.game.current().setup.pairing();
    vec![say::choose_game(), say::board_name(kind), say::opponent_on(opponent, kind)]
}

/// The lesson to take next, and then every lesson under its heading, in the order of the page.
fn lessons(state: &State) -> Vec<Msg> {
    let mut sentences = Vec::new();
    if let Some(next) = lesson::next_lesson(state.records()) {
        sentences.extend([say::next_lesson(), say::lesson_title(next)]);
    }
    for (heading, lessons) in [
        (say::course(), Lesson::COURSE),
        (say::other_boards(), Lesson::BOARDS),
        (say::strategy(), Lesson::STRATEGY),
        (say::board_name(Kind::Gomoku), Lesson::FIVE),
    ] {
        sentences.push(heading);
        sentences.extend(lessons.iter().copied().map(say::lesson_title));
    }
    sentences
}
