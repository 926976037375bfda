//! What the player most likely wants next.

use strum::VariantArray;

use crate::engine::Level;
use crate::games::{Kind, Mark};
use crate::protocol::{Day, Lesson, Msg};
use crate::records::{GameResult, PuzzleRecord, Source};
use crate::store::{Activity, Attempt, Dialog, Intent, LessonRun, Opponent, Page};
use crate::store::{BackupScope, Setup, Stage, State, say};

/// How many wins in a row earn the suggestion of the next level, and how many draws, another board.
const RUN: u32 = 3;
/// How many suggestions there may be at once.
const MOST: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    // During a game.
    SendInvitation,
    SendMove,
    SendByLink,
    GiveName,
    Resign,
    PlayOn(Mark),
    FinishDraw,
    /// Go back to the position after this many moves, which was not yet lost.
    WayBack(usize),
    PlayFriend,
    PlayComputer,
    LearnRules(Lesson),
    /// With the streak that it would go on.
    Daily(Day, usize),
    ShowLink,
    RetryWork,
    StandIn,
    SaveCopy,
    MakeRoom,

    // After one.
    PlayAgain,
    NewMatch,
    NextLevel(Setup),
    OtherBoard(Setup),
    SeeWhy,
    Review,

    // In a study.
    ShowMe,
    RetryMove,
    BestLine,
    ThinkLonger {
        is_on: bool,
    },
    Rejoin,
    BackToReview,

    // In the editor.
    Study,
    PlayFromHere,

    // In puzzles and lessons.
    TryAgain,
    ShowAnswer,
    NextPuzzle,
    SendResult,
    Easier {
        is_possible: bool,
    },
    Harder {
        is_possible: bool,
    },
    StartLesson,
    WatchAgain,
    NextStep,
    NextLesson(Lesson),
    RepeatLesson,
    RestartExam,
    AllLessons,
    Certificate,
}

impl Suggestion {
    /// What it says, and what choosing it does.
    pub fn meaning(self) -> (Msg, Intent) {
        match self {
            Self::SendInvitation => (say::send_invitation(), Intent::Share),
            Self::SendMove => (say::send_move(), Intent::Share),
            Self::SendByLink => (say::send_by_link(), Intent::SendByLink),
            Self::GiveName => (say::give_name(), Intent::Open(Dialog::Name)),
            Self::Resign => (say::resign(), Intent::Open(Dialog::Resign)),
            Self::PlayOn(mark) => (say::play_on(mark), Intent::PlayOn),
            Self::FinishDraw => (say::finish_draw(), Intent::FinishDraw),
            Self::WayBack(count) => (say::way_back(), Intent::Jump(count)),
            Self::PlayFriend => (say::play_friend(), Intent::ChangeRival),
            Self::PlayComputer => (say::play_computer(), Intent::ChangeRival),
            Self::LearnRules(lesson) => (say::learn_rules(), Intent::Lesson(lesson)),
            Self::Daily(day, _) => (say::todays_puzzle(), Intent::Daily(day)),
            Self::ShowLink => (say::show_code(), Intent::Open(Dialog::Link)),
            Self::RetryWork => (say::try_again(), Intent::RetryWork),
            Self::StandIn => (say::allow_stand_in(), Intent::AllowStandIn),
            Self::SaveCopy => (say::save_copy(), Intent::SaveCopy(BackupScope::Everyone)),
            Self::MakeRoom => (say::make_room(), Intent::MakeRoom),

            Self::PlayAgain => (say::play_again(), Intent::PlayAgain),
            Self::NewMatch => (say::new_match(), Intent::PlayAgain),
            Self::NextLevel(setup) => {
                (say::try_level(say::opponent_on(setup.opponent, setup.kind)), Intent::Start(setup))
            }
            Self::OtherBoard(setup) => {
                (say::try_board(say::board_name(setup.kind)), Intent::Start(setup))
            }
            Self::SeeWhy => (say::see_why(), Intent::SeeWhy),
            Self::Review => (say::review(), Intent::SeeWhy),

            Self::ShowMe => (say::show_me(), Intent::ShowMe),
            Self::RetryMove => (say::try_again(), Intent::Retry),
            Self::BestLine => (say::best_line(), Intent::ShowBestLine),
            Self::ThinkLonger { is_on: false } => (say::think_longer(), Intent::ThinkLonger),
            Self::ThinkLonger { is_on: true } => (say::stop_thinking(), Intent::ThinkLonger),
            Self::Study => (say::study_position(), Intent::Study),
            Self::PlayFromHere => (say::play_computer(), Intent::PlayFromHere),
            Self::Rejoin => (say::rejoin(), Intent::Rejoin),
            Self::BackToReview => (say::back_to_review(), Intent::Back),

            Self::TryAgain => (say::try_again(), Intent::Undo),
            Self::ShowAnswer => (say::show_answer(), Intent::ShowAnswer),
            Self::NextPuzzle => (say::next_puzzle(), Intent::Next),
            Self::SendResult => (say::send_result(), Intent::Share),
            Self::Easier { .. } => (say::easier(), Intent::Easier),
            Self::Harder { .. } => (say::harder(), Intent::Harder),
            Self::StartLesson => (say::start_lesson(), Intent::Next),
            Self::WatchAgain => (say::watch_again(), Intent::ShowMe),
            Self::NextStep => (say::next(), Intent::Next),
            Self::NextLesson(lesson) => (say::next_lesson(), Intent::Lesson(lesson)),
            Self::RepeatLesson => (say::try_again(), Intent::ShowMe),
            Self::RestartExam => (say::start_again(), Intent::ShowMe),
            Self::AllLessons => (say::all_lessons(), Intent::Go(Page::Learn)),
            Self::Certificate => (say::page_name(Page::Certificate), Intent::Go(Page::Certificate)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suggestions {
    /// The obvious next step, if there is one.
    pub main: Option<Suggestion>,
    pub others: Vec<Suggestion>,
}

impl Suggestions {
    fn led_by(main: Suggestion, others: &[Suggestion]) -> Self {
        Self { main: Some(main), others: others.to_vec() }
    }

    fn optional(others: &[Suggestion]) -> Self {
        Self { main: None, others: others.to_vec() }
    }

    /// The main one first.
    pub fn iter(&self) -> impl Iterator<Item = Suggestion> {
        self.main.into_iter().chain(self.others.iter().copied())
    }
}

impl State {
    pub fn suggestions(&self) -> Suggestions {
        let mut suggestions = match (self.activity(), self.activity().attempt()) {
            (Activity::Play, _) => match self.room() {
                Some(room) => self.suggest_in_live_game(room),
                None if self.is_ended() => self.suggest_after_game(),
                None => self.suggest_in_game(),
            },
            (Activity::Study(_), _) => self.suggest_in_study(),
            (Activity::Edit(_), _) => {
                Suggestions::led_by(Suggestion::Study, &[Suggestion::PlayFromHere])
            }
            (_, Some(attempt)) => self.suggest_in_attempt(attempt),
            (Activity::Lesson(run), None) => self.suggest_between_steps(run),
            (Activity::Puzzle(_), None) => Suggestions::default(),
        };
        // These follow from trouble, so they take the last places even if those are in use.
        let mut remedies = self.remedies();
        remedies.truncate(MOST);
        suggestions.others.retain(|other| !remedies.contains(other));
        suggestions.main.take_if(|_| remedies.len() == MOST);
        suggestions.others.truncate(MOST - suggestions.main.iter().chain(&remedies).count());
        suggestions.others.extend(remedies);
        suggestions
    }

    fn remedies(&self) -> Vec<Suggestion> {
        let is_losing_games = self.records.is_unsaved() && self.records.history_len() > 0;
        let remedies = [
            (self.is_stuck(), Suggestion::RetryWork),
            (self.is_computer_away() && !self.has_stand_in(), Suggestion::StandIn),
            (self.showing.is_shared(), Suggestion::ShowLink),
            (is_losing_games, Suggestion::SaveCopy),
            (self.can_make_room(), Suggestion::MakeRoom),
        ];
        remedies.into_iter().filter_map(|(is_needed, remedy)| is_needed.then_some(remedy)).collect()
    }

    fn suggest_in_game(&self) -> Suggestions {
        let (play, game) = (self.current_game(), self.session().game());
        let main = if play.awaits_friend() {
            Some(if game.len() == 0 { Suggestion::SendInvitation } else { Suggestion::SendMove })
        } else if play.is_paused() {
            Some(Suggestion::PlayOn(game.turn()))
        } else if !play.drawing_moves().is_empty() {
            Some(Suggestion::FinishDraw)
        } else {
            let way_back =
                self.hint().and_then(|hint| hint.way_back).filter(|&count| count >= game.set_up());
            way_back.filter(|_| play.setup.opponent != Opponent::Remote).map(Suggestion::WayBack)
        };

        let is_in_match = play.pair.match_score.is_some();
        Suggestions {
            main,
            others: if play.is_begun() || is_in_match {
                Vec::new()
            } else {
                self.suggest_before_game()
            },
        }
    }

    fn suggest_before_game(&self) -> Vec<Suggestion> {
        let Setup { kind, opponent, .. } = self.current_game().setup;
        // The header's few words are too few for these boards' rules.
        let has_more_rules = kind.spec().has_small_boards || kind.spec().marks_vanish;
        let lesson =
            Lesson::for_board(kind).filter(|&it| has_more_rules && self.records.stars(it) == 0);
        let first = match (lesson, opponent) {
            (Some(lesson), _) => Suggestion::LearnRules(lesson),
            (None, Opponent::Computer(_)) => Suggestion::PlayFriend,
            (None, _) => Suggestion::PlayComputer,
        };
        let daily = Suggestion::Daily(self.today(), self.records.daily_streak(self.today()));
        [first].into_iter().chain(self.is_daily_waiting().then_some(daily)).collect()
    }

    fn suggest_after_game(&self) -> Suggestions {
        let (play, rematch) = (self.current_game(), self.current_game().rematch_setup());
        let has_lost = play.finish() == Some(GameResult::Loss);
        let ends_match = play.match_score().is_some_and(|score| score.winner().is_some());
        let again = if ends_match { Suggestion::NewMatch } else { Suggestion::PlayAgain };
        let review = if has_lost { Suggestion::SeeWhy } else { Suggestion::Review };
        if play.awaits_friend() {
            Suggestions::led_by(Suggestion::SendMove, &[again])
        } else if let Some(level) = self.level_earned() {
            let harder = Setup { opponent: Opponent::Computer(level), ..rematch };
            Suggestions::led_by(Suggestion::NextLevel(harder), &[again])
        } else if self.is_stuck_in_draws() {
            let vanishing = Setup { kind: Kind::Vanishing, ..rematch };
            Suggestions::led_by(again, &[Suggestion::OtherBoard(vanishing)])
        } else if has_lost {
            Suggestions::led_by(review, &[again])
        } else {
            Suggestions::led_by(again, &[review])
        }
    }

    /// Whether this game was the last of a run of draws on Classic.
    fn is_stuck_in_draws(&self) -> bool {
        let (last, run) = self.tally().streak;
        let is_drawn = self.current_game().finish() == Some(GameResult::Draw);
        self.kind() == Kind::Classic && is_drawn && last == GameResult::Draw && run >= RUN
    }

    /// The level above, if this game was won and is the last of a run of wins.
    fn level_earned(&self) -> Option<Level> {
        let Opponent::Computer(level) = self.current_game().setup.opponent else { return None };
        let (last, run) = self.tally().streak;
        let is_on_a_run = last == GameResult::Win && run >= RUN;
        let has_won = self.current_game().finish() == Some(GameResult::Win);
        Level::ALL.get(level as usize + 1).copied().filter(|_| is_on_a_run && has_won)
    }

    fn suggest_in_study(&self) -> Suggestions {
        if let Some(note) = self.note().filter(|_| !self.shows_values()) {
            let others = note.retry.iter().map(|_| Suggestion::RetryMove).collect();
            let main = (!note.animation.is_empty()).then_some(Suggestion::ShowMe);
            return Suggestions { main, others };
        }
        let best_line = (self.shows_values() && !self.is_ended()).then_some(Suggestion::BestLine);
        let is_on = self.is_thinking_longer();
        let longer = self.can_think_longer().then_some(Suggestion::ThinkLonger { is_on });
        let rejoin = self.has_branched().then_some(Suggestion::Rejoin);
        Suggestions {
            main: None,
            others: [longer, rejoin, best_line].into_iter().flatten().collect(),
        }
    }

    fn suggest_in_attempt(&self, attempt: &Attempt) -> Suggestions {
        use Suggestion::{SendResult, ShowAnswer, TryAgain};
        let source = match self.activity() {
            Activity::Puzzle(run) => Some(run.source),
            _ => None,
        };
        let next = match source {
            Some(Source::Retry) => Suggestion::BackToReview,
            Some(_) => Suggestion::NextPuzzle,
            None => Suggestion::NextStep,
        };
        let is_rated = self.puzzle_record().is_some_and(PuzzleRecord::is_rated);
        let has_failed_exam = matches!(self.activity(), Activity::Lesson(run) if run.has_failed());
        match attempt.stage {
            Stage::Solved if has_failed_exam => {
                Suggestions::led_by(next, &[Suggestion::RestartExam])
            }
            Stage::Turn if has_failed_exam => Suggestions::optional(&[Suggestion::RestartExam]),
            Stage::Solved | Stage::Shown if self.solved_daily().is_some() => {
                Suggestions::led_by(SendResult, &[next])
            }
            Stage::Solved => Suggestions::led_by(next, &[]),
            Stage::Failed => Suggestions::led_by(TryAgain, &[ShowAnswer]),
            // A daily or a step is still there to be solved.
            Stage::Shown if source.is_none_or(|it| it == Source::Daily) => {
                Suggestions::led_by(TryAgain, &[])
            }
            Stage::Shown => Suggestions::led_by(next, &[TryAgain]),
            Stage::Turn if is_rated && attempt.undo_target().is_none() => {
                let rating = self.records.rating();
                Suggestions::optional(&[
                    Suggestion::Easier { is_possible: rating.easier().step() != rating.step() },
                    Suggestion::Harder { is_possible: rating.harder().step() != rating.step() },
                ])
            }
            Stage::Turn if source == Some(Source::Retry) => Suggestions::optional(&[next]),
            _ => Suggestions::default(),
        }
    }

    fn suggest_between_steps(&self, run: &LessonRun) -> Suggestions {
        if run.backdrop.is_none() {
            return Suggestions::default();
        }
        if run.step == 0 {
            return Suggestions::led_by(Suggestion::StartLesson, &[Suggestion::WatchAgain]);
        }
        if run.has_failed() {
            return Suggestions::led_by(Suggestion::RepeatLesson, &[Suggestion::AllLessons]);
        }
        let onward = match Lesson::VARIANTS.iter().skip_while(|&&it| it != run.lesson).nth(1) {
            _ if self.sessions.is_over_study() => Suggestion::BackToReview,
            Some(&next) => Suggestion::NextLesson(next),
            None => Suggestion::AllLessons,
        };
        if run.has_passed() {
            Suggestions::led_by(Suggestion::Certificate, &[onward])
        } else if Lesson::BOARDS.contains(&run.lesson) {
            let first_game = Setup::for_trophy(self.kind(), Level::Easy);
            Suggestions::led_by(onward, &[Suggestion::OtherBoard(first_game)])
        } else {
            Suggestions::led_by(onward, &[Suggestion::RepeatLesson])
        }
    }
}
