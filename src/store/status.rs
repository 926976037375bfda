//! The status line: what happened, and what to do next.

use super::attempt::Attempt;
use super::coaching::Disclosure;
use super::{Phase, Source, Stage, State};
use crate::coach::count;
use crate::rules::{Mark, Outcome};

impl State {
    /// The sentences to show. Each is announced when it appears, so one that stays is not repeated.
    pub fn status(&self) -> Vec<String> {
        let mut sentences: Vec<String> = self.notices.iter().map(ToString::to_string).collect();
        sentences
            .extend(self.second_try().map(|judged| judged.2).filter(|_| self.aside().is_none()));
        sentences.push(self.aside().unwrap_or_else(|| self.report()));
        sentences.extend(self.digit.map(|digit| {
            format!("Square {digit}… Type a second digit, or press Enter to play {digit}.")
        }));
        sentences
    }

    pub const fn has_refused(&self) -> bool {
        self.refusal.is_some()
    }

    /// What replaces the usual report for a moment.
    fn aside(&self) -> Option<String> {
        if let Some(refusal) = &self.refusal {
            return Some(refusal.sentence(self.position().rules()));
        }
        let whom = self
            .player()
            .map_or_else(|| format!("For {}: ", self.position().turn()), |_| String::new());
        match (self.coaching.hint, self.hint()) {
            (Disclosure::Nothing, _) => None,
            (_, None) => Some("The coach is thinking…".into()),
            (Disclosure::Idea, Some(hint)) => Some(whom + &hint.idea()),
            (Disclosure::Answer, Some(hint)) => Some(whom + &hint.answer()),
        }
    }

    fn report(&self) -> String {
        let session = &self.table.session;
        let turn = self.position().turn();
        if let Some(attempt) = &self.attempt {
            return self.puzzle_report(attempt);
        }
        if self.coaching.retry == Some(session.shown()) {
            return format!("Try again, {turn}. Can you find a better square this time?");
        }
        let next = match (self.phase(), self.player()) {
            (Phase::Over(outcome), _) => self.result(outcome),
            (Phase::Thinking, _) => format!("{turn} is thinking…"),
            (Phase::Playing, _) if session.is_paused() => format!("It is {turn}’s turn here."),
            (Phase::Playing, you) if session.shown() == 0 => {
                let rules = self.position().rules();
                let aim = match (rules.is_misere(), rules.run()) {
                    (true, _) => " Three in a row loses!",
                    (false, 3) => "",
                    (false, _) => " Four in a row wins.",
                };
                format!(
                    "{} Choose a square.{aim}",
                    if you.is_some() { "You are X." } else { "X goes first." }
                )
            }
            (Phase::Playing, Some(_)) => "Your turn.".into(),
            (Phase::Playing, None) => format!("{turn}’s turn."),
        };
        self.last_move() + &next
    }

    /// "O played 5. ", or nothing on an empty board.
    fn last_move(&self) -> String {
        let mover = self.name(self.position().turn().other());
        self.shown()
            .moves()
            .last()
            .map_or_else(String::new, |square| format!("{mover} played {square}. "))
    }

    fn result(&self, outcome: Outcome) -> String {
        let Outcome::Won(winner) = outcome else {
            return "It’s a draw. Play again?".into();
        };
        let why = if self.position().rules().is_misere() { "That makes a line. " } else { "" };
        let wins = if self.player() == Some(winner) { "win" } else { "wins" };
        format!("{why}{} {wins}! Play again?", self.name(winner))
    }

    fn puzzle_report(&self, attempt: &Attempt) -> String {
        let Attempt { puzzle, game, stage, source } = attempt;
        let (hero, other) = (puzzle.hero(), puzzle.hero().other());
        let made = (game.moves().len() - puzzle.start.moves().len()) / 2;
        let left = count(usize::from(puzzle.moves).saturating_sub(made), "move", "moves");
        let title = if matches!(source, Source::Daily(_)) { "Daily puzzle" } else { "Puzzle" };
        match stage {
            Stage::Making(_) => "Making a puzzle…".into(),
            Stage::Checking => "Checking the puzzle…".into(),
            Stage::YourMove if made == 0 => {
                let rules = game.variant().rules();
                let aim = if rules.is_misere() {
                    format!("making {other} finish a line")
                } else {
                    format!("getting {} in a row", rules.run())
                };
                format!("{title}: you are {hero}. Win in {left} by {aim}.")
            }
            Stage::YourMove => format!("Good! {}Now win in {left}.", self.last_move()),
            Stage::Defending => format!("{}{other} is thinking…", self.last_move()),
            Stage::Failed(why) => format!("{why} Try again!"),
            Stage::Solved => format!("{}You win. Puzzle solved!", self.last_move()),
        }
    }

    fn name(&self, mark: Mark) -> String {
        if self.player() == Some(mark) { "You".into() } else { mark.to_string() }
    }
}
