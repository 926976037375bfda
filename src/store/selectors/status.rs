//! The status line: what happened, and what to do next.

use super::report::Report;
use crate::protocol::Msg;
use crate::records::{GameResult, Scoring, Setting};
use crate::store::{Activity, Milestone, Page, Stage, State, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub mood: Option<Mood>,
    /// What came of the player's last action.
    pub notices: Vec<Msg>,
    /// It changes with each such action.
    pub serial: u32,
    /// What the board shows already, for a screen reader.
    pub narration: Vec<Msg>,
    /// How things stand. At an ending, the result comes last.
    pub report: Vec<Msg>,
    pub milestone: Option<Milestone>,
    /// What the result does for the score, the streak or the exam.
    pub remark: Option<Msg>,
    /// What is wrong, for as long as it is.
    pub warnings: Vec<Msg>,
    /// The coach's word on a game that has ended.
    pub headline: Option<Msg>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Refusal,
    Ending(GameResult),
}

impl State {
    pub fn status(&self) -> Status {
        let has_report = !self.notices.has_refusal() && self.navigation.page() == Page::Play;
        let Report { narration, words } =
            if has_report { self.report() } else { Report::default() };
        Status {
            mood: self.mood(),
            notices: self.notices.all(),
            serial: self.notices.serial(),
            narration,
            report: words,
            milestone: self.milestone().filter(|_| has_report),
            remark: self
                .remark()
                .filter(|_| has_report && (self.milestone().is_none() || self.room().is_some())),
            warnings: self.warnings(),
            headline: self.review_at_end().map(|review| self.with_names(&review.headline)),
        }
    }

    /// What Read aloud speaks: lessons, puzzles, hints, the review's notes and results. It is `None`
    /// while that is off.
    pub fn words_to_speak(&self) -> Option<Vec<Msg>> {
        if !self.is_on(Setting::ReadAloud) {
            return None;
        }
        let Status { notices, report, milestone, remark, headline, .. } = self.status();
        if self.navigation.page() != Page::Play
            || !(self.activity().is_task() || self.is_coach_speaking() || self.is_ended())
        {
            return Some(Vec::new());
        }
        let words = if self.notices.has_refusal() { notices } else { report };
        let is_wait = |msg: &Msg| {
            [say::coach_thinking(), say::making_puzzle(), say::checking_puzzle()].contains(msg)
        };
        Some(
            words
                .into_iter()
                .filter(|it| !is_wait(it))
                .chain(milestone.map(Milestone::message))
                .chain(remark.filter(|_| self.activity().is_task()))
                .chain(headline)
                .collect(),
        )
    }

    fn mood(&self) -> Option<Mood> {
        if self.notices.has_refusal() {
            return Some(Mood::Refusal);
        }
        let finish = match (self.activity(), self.activity().attempt()) {
            (Activity::Play, _) => {
                self.current_game().finish().filter(|_| self.is_ended() && !self.is_watching())
            }
            (_, Some(attempt)) => (attempt.stage == Stage::Solved).then_some(GameResult::Win),
            (Activity::Lesson(run), None) => {
                (self.is_ended() && !run.has_failed()).then_some(GameResult::Win)
            }
            _ => None,
        };
        finish.map(Mood::Ending)
    }

    fn warnings(&self) -> Vec<Msg> {
        let worker = if self.has_stand_in() {
            Some(say::stand_in())
        } else if self.is_computer_away() {
            Some(say::computer_away())
        } else if self.is_stuck() {
            Some(say::coach_stuck())
        } else {
            (self.work.is_down() && self.request().is_some()).then(say::coach_away)
        };
        self.records
            .is_unsaved()
            .then(say::not_saving)
            .into_iter()
            .chain(worker)
            .chain(self.relay_warning().filter(|_| self.activity().is_play()))
            .collect()
    }

    fn remark(&self) -> Option<Msg> {
        match (self.activity(), self.current_game().scoring) {
            (Activity::Lesson(run), _) if run.has_failed() && run.attempt.is_some() => {
                // A hint needs all the room.
                self.showing.hint().is_none().then(say::exam_is_practice)
            }
            _ if !self.is_ended() => None,
            (Activity::Play, _) if self.room().is_some() => self.rematch_news(),
            (Activity::Play, _) if self.shown_game().set_up() > 0 => Some(say::unscored_position()),
            (Activity::Play, Scoring::Linked) => Some(say::unscored_link()),
            (Activity::Play, Scoring::Replay) => Some(say::unscored_replay()),
            (Activity::Play, Scoring::StandIn) => Some(say::unscored_stand_in()),
            _ => {
                let streak = self.solved_daily().map(|_| self.records.daily_streak(self.today()));
                streak.filter(|&days| days > 0).map(say::daily_streak)
            }
        }
    }
}
