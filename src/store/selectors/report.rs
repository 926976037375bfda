//! How things stand on the board, in words.

use crate::engine::Level;
use crate::games::{Game, Kind, Mark, Outcome};
use crate::protocol::{Lesson, Msg};
use crate::store::showing::HintLevel;
use crate::store::{Activity, Attempt, Editor, LessonRun, Opponent, Stage, State, Study, say};

/// In a game with a limit, this many of the last moves are counted down.
const COUNTDOWN: usize = 10;

#[derive(Default)]
pub(super) struct Report {
    /// What the board shows already, which only a screen reader needs.
    pub narration: Vec<Msg>,
    pub words: Vec<Msg>,
}

impl From<Vec<Msg>> for Report {
    fn from(words: Vec<Msg>) -> Self {
        Self { narration: Vec::new(), words }
    }
}

impl State {
    pub(super) fn report(&self) -> Report {
        if let Some(digit) = self.input.digit() {
            let is_board = self.kind().spec().has_small_boards;
            return vec![if is_board { say::board_typed(digit) } else { say::digit_typed(digit) }]
                .into();
        }
        if let Some(square) = self.input.touched() {
            let board = self.shown_game().position().sends_to(square);
            let effect = board.map_or_else(say::would_free, say::would_send);
            return Report { narration: vec![effect], words: vec![say::touch_again()] };
        }
        if let Some(level) = self.showing.hint() {
            return self.hint_report(level).into();
        }
        match (self.activity(), self.activity().attempt()) {
            (Activity::Play, _) => self.play_report(),
            (Activity::Study(study), _) => self.study_report(study),
            (Activity::Edit(editor), _) => self.editor_report(editor),
            (_, Some(attempt)) => self.attempt_report(attempt),
            (Activity::Lesson(run), None) => self.lesson_report(run).into(),
            (Activity::Puzzle(_), None) => vec![say::making_puzzle()].into(),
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

    fn play_report(&self) -> Report {
        let (play, game) = (self.current_game(), self.session().game());
        let mut narration = self.last_move(&game);
        if let Some(outcome) = game.position().outcome() {
            let words =
                self.match_result().map_or_else(|| self.result(&game, outcome), |it| vec![it]);
            return Report { narration, words };
        }
        if let Some(outcome) = play.resignation {
            let cause = match outcome {
                Outcome::Won(winner) if self.you() == Some(winner.other()) => say::you_resigned(),
                Outcome::Won(winner) => {
                    let [first, second] = self.seat_names();
                    say::resigned(if winner == play.setup.you { second } else { first })
                }
                Outcome::Draw => say::both_resigned(),
            };
            return vec![cause, self.verdict(outcome)].into();
        }
        if let Some(room) = self.room() {
            narration.extend(what_to_know(&game).filter(|_| self.check_turn().is_ok()));
            return Report {
                narration,
                words: self.live_report(room).into_iter().chain(countdown(&game)).collect(),
            };
        }
        let (turn, is_start) = (game.turn(), game.played().is_empty());
        let has_riddle = (game.kind(), play.setup.opponent)
            == (Kind::Vanishing, Opponent::Computer(Level::Perfect));
        let advice = match play.setup.opponent {
            _ if has_riddle && game.len() < 2 => Some(say::about_perfect_vanishing()),
            _ if play.is_paused() => Some(say::turn_here(turn)),
            _ if play.awaits_friend() && is_start => Some(say::invite_friend()),
            _ if play.awaits_friend() => Some(say::send_to_friend()),
            _ if play.level_to_move().is_some() => None,
            _ if game.position().is_dead() => Some(say::no_line_left()),
            Opponent::Friend if is_start => Some(say::goes_first(&self.name_of(turn))),
            Opponent::Computer(_) if is_start => Some(say::you_start()),
            _ => None,
        };
        if advice.is_none() {
            narration.push(match play.setup.opponent {
                _ if play.level_to_move().is_some() => say::thinking(turn),
                Opponent::Friend => say::turn_of(&self.name_of(turn)),
                _ => say::your_turn(),
            });
        }
        if self.check_turn().is_ok() {
            narration.extend(what_to_know(&game));
        }
        Report { narration, words: advice.into_iter().chain(countdown(&game)).collect() }
    }

    fn study_report(&self, study: &Study) -> Report {
        let game = self.shown_game();
        let mut narration = self.last_move(&game);
        let words = match (self.coach_scene(), game.position().outcome()) {
            // A scene with no words of its own still tells a screen reader its move.
            (Some(scene), _) if scene.says.is_empty() => Vec::new(),
            (Some(scene), _) => {
                return Vec::from_iter(scene.says.iter().map(|it| self.with_names(it))).into();
            }
            _ if study.seeks_note => return vec![say::coach_thinking()].into(),
            (None, Some(outcome)) => self.result(&game, outcome),
            (None, None) => {
                narration.extend(what_to_know(&game));
                let depth = self.depth_reached().map(|depth| say::depth(depth.into()));
                let waiting = self.is_thinking_longer().then(say::coach_thinking);
                let news = depth.or(waiting).unwrap_or_else(|| say::study_turn(game.turn()));
                [news].into_iter().chain(countdown(&game)).collect()
            }
        };
        Report { narration, words }
    }

    fn editor_report(&self, editor: &Editor) -> Report {
        let (arrangement, square) = (editor.arrangement(), self.tab_stop());
        let content = arrangement.mark_at(square).map_or_else(say::tile_free, say::mark);
        let words = match editor.game() {
            _ if arrangement.marks.is_empty() => vec![say::editor_help()],
            Ok(game) => self.caption(&game),
            Err(why) => vec![say::unreachable(why)],
        };
        Report {
            narration: Vec::from_iter(
                editor.can_undo().then(|| say::square_holds(square, content)),
            ),
            words,
        }
    }

    /// What a picture of the position needs beside it.
    pub fn caption(&self, game: &Game) -> Vec<Msg> {
        if let Some(outcome) = game.position().outcome() {
            return self.result(game, outcome);
        }
        let attempt = self.activity().attempt().filter(|attempt| attempt.puzzle.start == *game);
        let goal = attempt.map(|attempt| say::goal(attempt.puzzle.aim, 0));
        [Some(say::to_move(game.turn())), what_to_know(game), goal].into_iter().flatten().collect()
    }

    fn attempt_report(&self, attempt: &Attempt) -> Report {
        let mut report = Report::from(self.showing.animation_words().unwrap_or_default());
        match attempt.stage {
            Stage::Checking => report.words.push(say::checking_puzzle()),
            Stage::Asking => report.words.push(say::coach_thinking()),
            Stage::Judging => {
                report.narration = self.last_move(&attempt.game);
                report.narration.push(say::thinking(attempt.game.turn()));
            }
            Stage::Solved if self.puzzle_record().is_some() => {
                report.words.push(say::puzzle_solved())
            }
            Stage::Solved => report.words.push(say::did_it()),
            Stage::Turn | Stage::Failed | Stage::Shown if !report.words.is_empty() => {}
            Stage::Turn => {
                report.narration.extend(what_to_know(&attempt.game));
                report.words = self.goal(attempt);
            }
            // The page was reloaded, so the animation of what went wrong is gone.
            Stage::Failed | Stage::Shown => {
                report.words = self.goal(&Attempt::new(attempt.puzzle.clone()));
                report.words.extend(attempt.game.last_move().map(say::goal_missed));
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
        let mut goal = match step {
            Some(step) if moves_made == 0 => {
                [step.goal.clone()].into_iter().chain(step.basis.map(say::basis)).collect()
            }
            _ => vec![say::you_are(puzzle.player()), say::goal(puzzle.aim, moves_made)],
        };
        if step.is_none() && (game.kind().spec().lines_lose || self.is_new_board(game.kind())) {
            goal.push(say::board_goal(game.kind()));
        }
        goal
    }

    /// Whether a board's rule is not Classic's, and the player has yet to meet it.
    fn is_new_board(&self, kind: Kind) -> bool {
        let Some(lesson) = Lesson::for_board(kind) else { return false };
        let solved =
            self.records.puzzles().filter(|puzzle| puzzle.is_solved()).map(|puzzle| puzzle.kind);
        let mut known = solved.chain(self.records.games().map(|game| game.setup.kind));
        self.records.stars(lesson) == 0 && !known.any(|it| it == kind)
    }

    fn lesson_report(&self, run: &LessonRun) -> Vec<Msg> {
        match self.showing.animation_words() {
            _ if run.backdrop.is_none() => vec![say::coach_thinking()],
            Some(words) => words,
            None if run.has_failed() => vec![say::exam_not_yet()],
            None => vec![say::lesson_finished(run.stars() as usize)],
        }
    }

    /// The last move, and any mark that it took away.
    fn last_move(&self, game: &Game) -> Vec<Msg> {
        let (Some(square), mark) = (game.last_move(), game.turn().other()) else {
            return Vec::new();
        };
        let played = match self.you() == Some(mark) {
            true => say::you_played(square),
            false => say::played(&self.name_of(mark), square, say::place_of(game.kind(), square)),
        };
        let vanished = game.position().vanished().map(|square| say::vanished(mark, square));
        [played].into_iter().chain(vanished).collect()
    }

    fn result(&self, game: &Game, outcome: Outcome) -> Vec<Msg> {
        let cause = match outcome {
            Outcome::Draw => game.position().moves_left().map(|_| say::out_of_moves()),
            Outcome::Won(_) => game.kind().spec().lines_lose.then(say::made_a_line),
        };
        cause.into_iter().chain([self.verdict(outcome)]).collect()
    }

    fn verdict(&self, outcome: Outcome) -> Msg {
        match outcome {
            Outcome::Draw => say::drawn(),
            Outcome::Won(winner) if self.you() == Some(winner) => say::you_win(),
            Outcome::Won(winner) => say::wins(&self.name_of(winner)),
        }
    }

    /// The side that "you" means. Someone who watches a live game has none.
    fn you(&self) -> Option<Mark> {
        self.session().player().filter(|_| !(self.activity().is_play() && self.is_watching()))
    }

    /// Who has won the match, if this game ended it.
    fn match_result(&self) -> Option<Msg> {
        let score =
            self.current_game().match_score().filter(|_| self.current_game().scoring.counts())?;
        let winner = score.winner()?;
        let [wins, losses] = [winner, 1 - winner].map(|seat| usize::from(score.wins[seat]));
        Some(say::wins_match(self.seat_names()[winner].clone(), wins, losses))
    }

    /// The name that one of two players has given, or else their mark.
    fn name_of(&self, mark: Mark) -> String {
        let given = self.current_game().name_of(mark).filter(|_| self.shows_own_game());
        given.map_or_else(|| mark.to_string(), str::to_owned)
    }

    /// The coach knows the sides only as X and O.
    pub(super) fn with_names(&self, msg: &Msg) -> Msg {
        msg.clone().naming(|mark| self.name_of(mark))
    }
}

/// What limits the next move: the small board that it must be in, or the mark that goes with it.
fn what_to_know(game: &Game) -> Option<Msg> {
    let position = game.position();
    if game.kind().spec().has_small_boards {
        return Some(position.forced_board().map_or_else(say::free_choice, say::play_in));
    }
    position.fading().map(|square| say::fading(game.turn(), square))
}

fn countdown(game: &Game) -> Option<Msg> {
    game.position().moves_left().filter(|&left| left <= COUNTDOWN).map(say::moves_left)
}
