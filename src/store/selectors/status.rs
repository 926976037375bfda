//! The status line: what happened, and what to do next.

use crate::engine::Level;
use crate::games::{Game, Kind, Mark, Outcome};
use crate::protocol::{Aim, Msg};
use crate::store::records::{Finish, Standing};
use crate::store::showing::HintLevel;
use crate::store::{Activity, Attempt, LessonRun, Opponent, Page, Stage, State, Study, say};

/// In a game with a limit, this many of the last moves are counted down.
const COUNTDOWN: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub mood: Option<Mood>,
    /// What came of the player's last action.
    pub notices: Vec<Msg>,
    /// It changes with each such action.
    pub serial: u32,
    /// How things stand. At an ending, the result comes last.
    pub report: Vec<Msg>,
    /// What the result does for the score, or for the streak.
    pub remark: Option<Msg>,
    /// What is wrong, for as long as it is.
    pub warnings: Vec<Msg>,
    /// The coach's word on a game that has ended.
    pub headline: Option<Msg>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Refusal,
    Ending(Finish),
}

impl State {
    pub fn status(&self) -> Status {
        let has_report = !self.notices.has_refusal() && self.navigation.page() == Page::Play;
        Status {
            mood: self.mood(),
            notices: self.notices.all(),
            serial: self.notices.serial(),
            report: if has_report { self.report() } else { Vec::new() },
            remark: self.remark().filter(|_| has_report),
            warnings: self.warnings(),
            headline: self.review_at_end().map(|review| self.with_names(&review.headline)),
        }
    }

    fn mood(&self) -> Option<Mood> {
        if self.notices.has_refusal() {
            return Some(Mood::Refusal);
        }
        let finish = match (self.activity(), self.activity().attempt()) {
            (Activity::Play, _) => self.current_game().finish().filter(|_| self.is_ended()),
            (_, Some(attempt)) => (attempt.stage == Stage::Solved).then_some(Finish::Win),
            (Activity::Lesson(_), None) => self.is_ended().then_some(Finish::Win),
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
        self.records.is_unsaved().then(say::not_saving).into_iter().chain(worker).collect()
    }

    fn remark(&self) -> Option<Msg> {
        match (self.activity(), self.current_game().standing) {
            _ if !self.is_ended() => None,
            (Activity::Play, Standing::Linked) => Some(say::unscored_link()),
            (Activity::Play, Standing::Replay) => Some(say::unscored_replay()),
            (Activity::Play, Standing::StandIn) => Some(say::unscored_stand_in()),
            _ => {
                let streak = self.solved_daily().map(|_| self.records.daily_streak(self.today()));
                streak.filter(|&days| days > 0).map(say::daily_streak)
            }
        }
    }

    fn report(&self) -> Vec<Msg> {
        if let Some(digit) = self.input.digit() {
            let is_board = self.kind().has_small_boards();
            return vec![if is_board { say::board_typed(digit) } else { say::digit_typed(digit) }];
        }
        if let Some(square) = self.input.touched() {
            let board = self.board().position().sends_to(square);
            let effect = board.map_or_else(say::would_free, say::would_send);
            return vec![say::touch_again(square), effect];
        }
        if let Some(level) = self.showing.hint() {
            return self.hint_report(level);
        }
        match (self.activity(), self.activity().attempt()) {
            (Activity::Play, _) => self.play_report(),
            (Activity::Study(study), _) => self.study_report(study),
            (_, Some(attempt)) => self.attempt_report(attempt),
            (Activity::Lesson(run), None) => self.lesson_report(run),
            (Activity::Puzzle(_), None) => vec![say::making_puzzle()],
        }
    }

    fn hint_report(&self, level: HintLevel) -> Vec<Msg> {
        let Some(hint) = self.hint() else { return vec![say::coach_thinking()] };
        let mut report = Vec::new();
        if self.session().player().is_none() {
            report.push(say::hint_for(self.session().game().turn()));
        }
        match level {
            HintLevel::Idea => report.push(hint.idea.clone()),
            HintLevel::Answer => report.extend(hint.answer.says.clone()),
        }
        report.iter().map(|msg| self.with_names(msg)).collect()
    }

    fn play_report(&self) -> Vec<Msg> {
        let (play, game) = (self.current_game(), self.session().game());
        let mut report = self.last_move(&game);
        if let Some(outcome) = game.position().outcome() {
            report.extend(
                self.match_result().map_or_else(|| self.result(&game, outcome), |it| vec![it]),
            );
            return report;
        }
        let (turn, is_start) = (game.turn(), game.len() == 0);
        report.push(match play.setup.opponent {
            _ if play.level_to_move().is_some() => say::thinking(turn),
            _ if play.is_paused() => say::turn_here(turn),
            _ if play.awaits_friend() && is_start => say::invite_friend(),
            _ if play.awaits_friend() => say::send_to_friend(),
            _ if game.position().is_dead() => say::no_line_left(),
            Opponent::Friend if is_start => say::goes_first(&self.name_of(turn)),
            Opponent::Friend => say::turn_of(&self.name_of(turn)),
            Opponent::Computer(_) if is_start => say::you_start(),
            Opponent::Computer(_) | Opponent::Apart => say::your_turn(),
        });
        if self.check_turn().is_ok() {
            report.extend(what_to_know(&game));
        }
        let has_riddle = (game.kind(), play.setup.opponent)
            == (Kind::Vanishing, Opponent::Computer(Level::Perfect));
        report.extend((has_riddle && game.len() < 2).then(say::about_perfect_vanishing));
        report.extend(countdown(&game));
        report
    }

    fn study_report(&self, study: &Study) -> Vec<Msg> {
        let game = self.board();
        let mut report = self.last_move(&game);
        match (self.coach_scene(), game.position().outcome()) {
            // A scene with no words of its own still tells a screen reader its move.
            (Some(scene), _) if scene.says.is_empty() => {}
            (Some(scene), _) => return scene.says.iter().map(|it| self.with_names(it)).collect(),
            _ if study.seeks_note => return vec![say::coach_thinking()],
            (None, Some(outcome)) => report.extend(self.result(&game, outcome)),
            (None, None) => {
                report.push(say::study_turn(game.turn()));
                report.extend(what_to_know(&game));
                report.extend(countdown(&game));
            }
        }
        report
    }

    fn attempt_report(&self, attempt: &Attempt) -> Vec<Msg> {
        let mut report = self.showing.narration().unwrap_or_default();
        match attempt.stage {
            Stage::Checking => report.push(say::checking_puzzle()),
            Stage::Asking => report.push(say::coach_thinking()),
            Stage::Judging => {
                report.extend(self.last_move(&attempt.game));
                report.push(say::thinking(attempt.game.turn()));
            }
            Stage::Solved if self.puzzle_record().is_some() => report.push(say::puzzle_solved()),
            Stage::Solved => report.push(say::did_it()),
            Stage::Turn | Stage::Failed | Stage::Shown if !report.is_empty() => {}
            Stage::Turn => report = self.goal(attempt),
            // The page was reloaded, so the film of what went wrong is gone.
            Stage::Failed | Stage::Shown => {
                report = self.goal(&Attempt::new(attempt.puzzle.clone()));
                report.extend(attempt.game.last_move().map(say::goal_missed));
            }
        }
        report
    }

    /// What the player must do in a puzzle or a lesson's step.
    fn goal(&self, Attempt { puzzle, game, .. }: &Attempt) -> Vec<Msg> {
        let step = match (self.activity(), self.course()) {
            (Activity::Lesson(run), Some(course)) => run.current_step(course),
            _ => None,
        };
        let moves_made = (game.len() - puzzle.start.len()) / 2;
        let aim = match puzzle.aim {
            Aim::WinIn(moves) => say::goal_win(usize::from(moves).saturating_sub(moves_made)),
            Aim::Save => say::goal_save(),
            Aim::Hold => say::goal_hold(),
            Aim::Best | Aim::Send(_) | Aim::Capture => say::goal_best(),
        };
        let mut goal = match step {
            Some(step) if moves_made == 0 => vec![step.goal.clone()],
            _ => vec![say::you_are(puzzle.hero()), aim],
        };
        if game.kind().lines_lose() && step.is_none() {
            goal.push(say::board_help(game.kind()));
        }
        goal.extend(what_to_know(game));
        goal
    }

    fn lesson_report(&self, run: &LessonRun) -> Vec<Msg> {
        match self.showing.narration() {
            _ if run.backdrop.is_none() => vec![say::coach_thinking()],
            Some(words) => words,
            None => vec![say::lesson_finished(run.stars() as usize)],
        }
    }

    /// The last move, and any mark that it took away.
    fn last_move(&self, game: &Game) -> Vec<Msg> {
        let (Some(square), mark) = (game.last_move(), game.turn().other()) else {
            return Vec::new();
        };
        let played = match self.session().player() == Some(mark) {
            true => say::you_played(square),
            false => say::played(&self.name_of(mark), square),
        };
        let vanished = game.position().vanished().map(|square| say::vanished(mark, square));
        [played].into_iter().chain(vanished).collect()
    }

    fn result(&self, game: &Game, outcome: Outcome) -> Vec<Msg> {
        let (cause, result) = match outcome {
            Outcome::Draw => {
                (game.position().moves_left().map(|_| say::out_of_moves()), say::drawn())
            }
            Outcome::Won(winner) => {
                let is_you = self.session().player() == Some(winner);
                let result = if is_you { say::you_win() } else { say::wins(&self.name_of(winner)) };
                (game.kind().lines_lose().then(say::made_a_line), result)
            }
        };
        cause.into_iter().chain([result]).collect()
    }

    /// Who has won the match, if this game ended it.
    fn match_result(&self) -> Option<Msg> {
        let score =
            self.current_game().match_score().filter(|_| self.current_game().standing.counts())?;
        let winner = score.winner()?;
        let [wins, losses] = [winner, 1 - winner].map(|seat| usize::from(score.wins[seat]));
        Some(say::wins_match(self.seat_names()[winner].clone(), wins, losses))
    }

    /// The name that one of two players has given, or else their mark.
    fn name_of(&self, mark: Mark) -> String {
        let given =
            self.current_game().name_of(mark).filter(|_| self.activity().is_play_or_study());
        given.map_or_else(|| mark.to_string(), str::to_owned)
    }

    /// The coach knows the sides only as X and O.
    fn with_names(&self, msg: &Msg) -> Msg {
        msg.clone().naming(|mark| self.name_of(mark))
    }
}

/// What limits the next move: the small board that it must be in, or the mark that goes with it.
fn what_to_know(game: &Game) -> Option<Msg> {
    let position = game.position();
    if game.kind().has_small_boards() {
        return Some(position.forced_board().map_or_else(say::free_choice, say::play_in));
    }
    position.fading().map(|square| say::fading(game.turn(), square))
}

fn countdown(game: &Game) -> Option<Msg> {
    game.position().moves_left().filter(|&left| left <= COUNTDOWN).map(say::moves_left)
}
