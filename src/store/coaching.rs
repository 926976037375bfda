//! What the coach has been asked, what it has worked out, and what it needs next.

use super::{State, Task};
use crate::coach::{Hint, Review, second_try};
use crate::engine::{Analysis, Goal, Verdict};
use crate::rules::{Position, Square};

/// How much of the hint the player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Disclosure {
    #[default]
    Nothing,
    Idea,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Finding {
    position: Position,
    goal: Goal,
    analysis: Analysis,
    finished: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coaching {
    pub hint: Disclosure,
    /// How many moves came before the mistake that is being tried again.
    pub retry: Option<usize>,
    findings: Vec<Finding>,
}

impl Coaching {
    /// Enough to review the longest game and show values at each of its moves.
    const MOST_FINDINGS: usize = 80;

    pub fn learn(&mut self, position: Position, goal: Goal, analysis: Analysis, finished: bool) {
        self.findings.retain(|old| (old.position, old.goal) != (position, goal));
        if self.findings.len() == Self::MOST_FINDINGS {
            self.findings.remove(0);
        }
        self.findings.push(Finding { position, goal, analysis, finished });
    }

    fn finding(&self, position: &Position, goal: Goal) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.position == *position && finding.goal == goal)
    }

    /// A finished analysis, or else the task that would make it.
    fn analysis(&self, position: &Position, goal: Goal) -> Result<&Analysis, Task> {
        let finished = self.finding(position, goal).filter(|finding| finding.finished);
        finished.map(|finding| &finding.analysis).ok_or(Task::Analyse(*position, goal))
    }
}

/// What free squares are worth, as far as is known.
pub struct Values<'a> {
    analysis: Option<&'a Analysis>,
    /// Whether the solver is still at work on them.
    pub pending: bool,
}

impl Values<'_> {
    pub fn of(&self, square: Square) -> Verdict {
        self.analysis.map_or(Verdict::Unknown, |analysis| analysis.verdict_of(square))
    }
}

impl State {
    /// The first analysis that something on screen is waiting for.
    pub(super) fn coaching_task(&self) -> Option<Task> {
        let game = self.table.session.game();
        let missing =
            |position: Position, goal: Goal| self.coaching.analysis(&position, goal).err();
        let for_hint = (self.coaching.hint != Disclosure::Nothing).then(|| self.position());
        let for_retry = self.coaching.retry.map(|count| game.position_at(count));
        let for_values = self.values().map(|_| self.position());
        let for_review = if self.has_review() { game.moves().len() } else { 0 };

        (for_hint.and_then(|position| missing(position, Goal::Best)))
            .or_else(|| self.find_way_back().err())
            .or_else(|| missing(for_retry?, Goal::Every))
            .or_else(|| missing(for_values?, Goal::Every))
            .or_else(|| {
                (0..for_review).rev().find_map(|n| missing(game.position_at(n), Goal::Best))
            })
    }

    /// The hint that was asked for, once it is ready.
    pub fn hint(&self) -> Option<Hint> {
        let position = self.position();
        let asked = self.coaching.hint != Disclosure::Nothing;
        Hint::new(&position, self.coaching.analysis(&position, Goal::Best).ok().filter(|_| asked)?)
    }

    /// The hint, once the player has asked for its square.
    pub fn revealed_hint(&self) -> Option<Hint> {
        self.hint().filter(|_| self.coaching.hint == Disclosure::Answer)
    }

    /// When the hint says that the game is lost: the player's last turn at which it was not.
    pub fn way_back(&self) -> Option<usize> {
        self.find_way_back().ok()?
    }

    fn find_way_back(&self) -> Result<Option<usize>, Task> {
        let session = &self.table.session;
        if self.attempt.is_none() && self.hint().is_some_and(|hint| hint.is_lost()) {
            for count in (0..session.shown()).rev().skip(1).step_by(2) {
                let analysis =
                    self.coaching.analysis(&session.game().position_at(count), Goal::Best)?;
                if matches!(analysis.value(), Verdict::Win(_) | Verdict::Draw) {
                    return Ok(Some(count));
                }
            }
        }
        Ok(None)
    }

    /// The values, while they are shown. They would give a puzzle away.
    pub fn values(&self) -> Option<Values<'_>> {
        let may_move = self.check_turn().is_ok() || self.table.session.is_paused();
        (self.table.values && self.attempt.is_none() && may_move).then(|| {
            let finding = self.coaching.finding(&self.position(), Goal::Every);
            let pending = finding.is_none_or(|finding| !finding.finished);
            Values { analysis: finding.map(|finding| &finding.analysis), pending }
        })
    }

    /// Whether the game has ended, even if the player has since stepped back through it.
    /// During a second try the review is held back, as it names the answer.
    pub fn has_review(&self) -> bool {
        let session = &self.table.session;
        let is_retrying = self.coaching.retry == Some(session.shown());
        self.attempt.is_none() && !is_retrying && session.game().position().is_over()
    }

    /// The review, once every position of the game has been analysed.
    pub fn review(&self) -> Option<Review> {
        let game = self.table.session.game();
        let analysis = |position: &Position| self.coaching.analysis(position, Goal::Best).ok();
        let is_ready = |count: usize| analysis(&game.position_at(count)).is_some();
        (self.has_review() && (0..game.moves().len()).all(is_ready))
            .then(|| Review::new(game, analysis))
    }

    /// Once a mistake has been tried again: where, whether the new move was better, and the
    /// sentence that says so.
    pub fn second_try(&self) -> Option<(usize, bool, String)> {
        let session = &self.table.session;
        let count = self.coaching.retry.filter(|&count| session.shown() > count)?;
        let analysis =
            self.coaching.analysis(&session.game().position_at(count), Goal::Every).ok()?;
        let (better, sentence) = second_try(analysis, *session.game().moves().get(count)?);
        Some((count, better, sentence))
    }
}
