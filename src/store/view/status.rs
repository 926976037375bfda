//! The status line: what happened, and what to do next.

use crate::coach::quick;
use crate::games::{Game, Keyword, Kind, Mark, Outcome};
use crate::protocol::{Aim, Msg};
use crate::store::records::{Finish, Setting, Source, Standing};
use crate::store::state::Disclosure;
use crate::store::{Activity, Attempt, Learning, Opponent, Place, Stage, State, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// `refusal`, `win`, `draw`, `loss`, or nothing.
    pub mood: &'static str,
    /// News of the last intent, which stays until the next.
    pub notices: Vec<Msg>,
    /// How things stand. At an ending, the result comes last.
    pub report: Vec<Msg>,
    /// What the result does for the score, or for the streak.
    pub remarks: Vec<Msg>,
    /// The coach's word on a game that has ended.
    pub headline: Vec<Msg>,
    /// What is wrong, for as long as it is.
    pub warnings: Vec<Msg>,
    /// Changes with each intent, so that the same notice or refusal is announced again.
    pub serial: u32,
}

impl State {
    pub(super) fn status(&self) -> Status {
        let mut notices = self.notices.clone();
        notices.extend(self.refusal.clone());
        let is_hidden = self.refusal.is_some() || self.place != Place::Play;
        let mut warnings: Vec<Msg> = self.is_unsaved.then(say::not_saving).into_iter().collect();
        if self.work.is_down && self.request().is_some() || self.is_standing_in() {
            warnings.push(if self.is_standing_in() { say::stand_in() } else { say::coach_away() });
        }
        Status {
            mood: self.mood(),
            notices,
            report: if is_hidden { Vec::new() } else { self.report() },
            remarks: self.remark().filter(|_| !is_hidden).into_iter().collect(),
            headline: self.headline().into_iter().collect(),
            warnings,
            serial: self.serial,
        }
    }

    /// Whether a weaker player is making the computer's moves in the game on the board.
    pub(super) fn is_standing_in(&self) -> bool {
        let setup = self.desk.play.setup;
        let needs_worker = match setup.opponent {
            Opponent::Computer(level) => !quick::can_play(setup.kind, level),
            _ => false,
        };
        self.work.is_down && needs_worker && self.desk.activity.is_play()
    }

    fn mood(&self) -> &'static str {
        let (you, attempt) = (self.player(), self.desk.activity.attempt());
        match (&self.desk.activity, self.game().position().outcome()) {
            _ if self.refusal.is_some() => "refusal",
            (Activity::Play, Some(outcome)) => match (outcome, you) {
                (Outcome::Won(_), None) => "win",
                _ => Finish::of(outcome, you.unwrap_or(Mark::X)).keyword(),
            },
            // A solved daily's answer has ended too, but is told plainly.
            (Activity::Puzzle(_) | Activity::Lesson(_), _)
                if attempt.map_or(self.is_ended(), |it| it.stage == Stage::Solved) =>
            {
                "win"
            }
            _ => "",
        }
    }

    fn report(&self) -> Vec<Msg> {
        if let Some(digit) = self.digit {
            let is_board = self.board().kind() == Kind::Ultimate;
            return vec![if is_board { say::board_typed(digit) } else { say::digit_typed(digit) }];
        }
        if let Some(square) = self.passing.touched {
            let sent = self.board().position().sends_to(square);
            return vec![
                say::touch_again(square),
                sent.map_or_else(say::would_free, say::would_send),
            ];
        }
        if self.passing.hint != Disclosure::Nothing {
            let mut report: Vec<Msg> = Vec::new();
            report.extend(self.player().is_none().then(|| say::hint_for(self.game().turn())));
            match (self.given_hint(), self.passing.hint) {
                (None, _) => return vec![say::coach_thinking()],
                (Some(hint), Disclosure::Answer) => report.extend(hint.answer.says.clone()),
                (Some(hint), _) => report.push(hint.idea.clone()),
            }
            return report;
        }
        match (&self.desk.activity, self.desk.activity.attempt()) {
            (Activity::Play, _) => self.play_report(),
            (Activity::Study(_), _) => self.study_report(),
            (_, Some(attempt)) => self.attempt_report(attempt),
            (Activity::Lesson(learning), None) => self.lesson_report(learning),
            (Activity::Puzzle(_), None) => vec![say::making_puzzle()],
        }
    }

    fn remark(&self) -> Option<Msg> {
        match (&self.desk.activity, self.desk.play.standing) {
            _ if !self.is_ended() => None,
            (Activity::Play, Standing::Linked) => Some(say::unscored_link()),
            (Activity::Play, Standing::Replay) => Some(say::unscored_replay()),
            (Activity::Play, Standing::StandIn) => Some(say::unscored_stand_in()),
            _ => {
                let streak = self.solved_daily().map(|_| self.library.daily_streak(self.now.today));
                streak.filter(|&days| days > 0).map(say::daily_streak)
            }
        }
    }

    /// The words of the film's scene, or of the last one before it that had any.
    fn narration(&self) -> Option<Vec<Msg>> {
        let shown = self.film.0.get(..=self.film.1)?;
        Some(shown.iter().rfind(|scene| !scene.says.is_empty())?.says.clone())
    }

    fn play_report(&self) -> Vec<Msg> {
        let (play, game) = (&self.desk.play, self.game());
        let (turn, you) = (game.turn(), self.player());
        let mut report: Vec<Msg> = self.last_move(&game).into_iter().collect();
        if let Some(outcome) = game.position().outcome() {
            self.add_result(&mut report, &game, outcome);
            return report;
        }
        report.push(match you {
            _ if play.thinker().is_some() => say::thinking(turn),
            _ if play.is_paused() => say::turn_here(turn),
            _ if play.awaits_friend() && game.len() == 0 => say::invite_friend(),
            _ if play.awaits_friend() => say::send_to_friend(),
            _ if game.position().is_dead() => say::no_line_left(),
            Some(_) if game.len() == 0 && play.setup.opponent != Opponent::Apart => {
                say::you_start()
            }
            Some(_) => say::your_turn(),
            None if game.len() == 0 => say::goes_first(&self.name_of(turn)),
            None => say::turn_of(&self.name_of(turn)),
        });
        if self.check_turn().is_ok() {
            report.extend(where_to_play(&game));
        }
        report
    }

    fn study_report(&self) -> Vec<Msg> {
        let game = self.board();
        if let Some(words) = self.narration().or_else(|| Some(self.drawing()?.says.clone())) {
            // A scene with no words of its own still tells a screen reader its move.
            let is_silent = self.scene().is_some_and(|scene| scene.says.is_empty());
            return if is_silent { self.last_move(&game).into_iter().collect() } else { words };
        }
        if matches!(&self.desk.activity, Activity::Study(study) if study.seeks_note) {
            return vec![say::coach_thinking()];
        }
        let mut report: Vec<Msg> = self.last_move(&game).into_iter().collect();
        match game.position().outcome() {
            Some(outcome) => self.add_result(&mut report, &game, outcome),
            None => {
                report.push(say::study_turn(game.turn()));
                report.extend(where_to_play(&game));
            }
        }
        report
    }

    fn attempt_report(&self, attempt: &Attempt) -> Vec<Msg> {
        let Attempt { puzzle, game, stage, .. } = attempt;
        let mut report = self.narration().unwrap_or_default();
        match stage {
            Stage::Checking => report.push(say::checking_puzzle()),
            Stage::Asking => report.push(say::coach_thinking()),
            Stage::Judging => {
                report.extend(self.last_move(game));
                report.push(say::thinking(game.turn()));
            }
            Stage::Turn if report.is_empty() => {
                let made = (game.len() - puzzle.start.len()) / 2;
                match self.lesson_goal().filter(|_| made == 0) {
                    Some(goal) => report.push(goal),
                    None => report = vec![say::you_are(puzzle.hero()), goal(puzzle.aim, made)],
                }
                if game.kind() == Kind::Misere && self.lesson_goal().is_none() {
                    report.push(say::board_help(Kind::Misere));
                }
                report.extend(where_to_play(game));
            }
            Stage::Failed | Stage::Shown if report.is_empty() => {
                report.push(say::try_again_first())
            }
            Stage::Solved if matches!(&self.desk.activity, Activity::Puzzle(it) if it.source != Source::Retry) =>
            {
                report.push(say::puzzle_solved());
            }
            Stage::Solved => report.push(say::did_it()),
            Stage::Turn | Stage::Failed | Stage::Shown => {}
        }
        report
    }

    fn lesson_goal(&self) -> Option<Msg> {
        let Activity::Lesson(learning) = &self.desk.activity else { return None };
        Some(self.course()?.steps.get(learning.step.checked_sub(1)?)?.goal.clone())
    }

    fn lesson_report(&self, learning: &Learning) -> Vec<Msg> {
        match self.narration() {
            _ if learning.backdrop.is_none() => vec![say::coach_thinking()],
            Some(words) => words,
            None => vec![say::lesson_finished(learning.stars() as usize)],
        }
    }

    fn last_move(&self, game: &Game) -> Option<Msg> {
        let (square, mark) = (game.last_move()?, game.turn().other());
        Some(match self.player() == Some(mark) {
            true => say::you_played(square),
            false => say::played(&self.name_of(mark), square),
        })
    }

    fn add_result(&self, report: &mut Vec<Msg>, game: &Game, outcome: Outcome) {
        let Outcome::Won(winner) = outcome else { return report.push(say::drawn()) };
        report.extend((game.kind() == Kind::Misere).then(say::made_a_line));
        let is_you = self.player() == Some(winner);
        report.push(if is_you { say::you_win() } else { say::wins(&self.name_of(winner)) });
    }

    /// The name that one of two players has given, or else their mark.
    fn name_of(&self, mark: Mark) -> String {
        let given = self.given_name(mark).filter(|_| self.desk.activity.is_play());
        given.unwrap_or(if mark == Mark::X { "X" } else { "O" }).into()
    }

    pub(super) fn given_name(&self, mark: Mark) -> Option<&str> {
        let setup = self.desk.play.setup;
        let seat = if mark == setup.you { Setting::FirstName } else { Setting::SecondName };
        Some(self.library.setting(seat)).filter(|name| setup.player().is_none() && !name.is_empty())
    }
}

/// On Ultimate, the small board that the next move must be in.
fn where_to_play(game: &Game) -> Option<Msg> {
    let forced = game.position().forced_board();
    (game.kind() == Kind::Ultimate).then(|| forced.map_or_else(say::free_choice, say::play_in))
}

fn goal(aim: Aim, moves_made: usize) -> Msg {
    match aim {
        Aim::WinIn(moves) => say::goal_win(usize::from(moves).saturating_sub(moves_made)),
        Aim::Save => say::goal_save(),
        Aim::Hold => say::goal_hold(),
        Aim::Best | Aim::Send(_) | Aim::Capture => say::goal_best(),
    }
}
