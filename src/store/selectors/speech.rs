//! What Read aloud speaks.

use super::board::is_coach_speaking;
use super::status::{Status, Tone, status};
use crate::protocol::Msg;
use crate::records::Setting;
use crate::store::{Milestone, Page, State, say};

/// What Read aloud speaks: lessons, puzzles, hints, the review's notes and results. It is `None`
/// while that is off.
pub fn words_to_speak(state: &State) -> Option<Vec<Msg>> {
    if !state.common.is_on(Setting::ReadAloud) {
        return None;
    }
    let has_goal = state.activity().is_puzzle_or_lesson();
    if state.navigation.page() != Page::Play
        || !(has_goal || is_coach_speaking(state) || state.is_over())
    {
        return Some(Vec::new());
    }
    let Status { tone, notices, report, milestone, remark, headline, .. } = status(state);
    let mut words = if tone == Some(Tone::Refusal) { notices } else { report };
    let waits = [say::coach_thinking(), say::making_puzzle(), say::checking_puzzle()];
    words.retain(|msg| !waits.contains(msg));
    words.extend(milestone.map(Milestone::message));
    words.extend(remark.filter(|_| has_goal));
    words.extend(headline);
    Some(words)
}
