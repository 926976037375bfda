//! The buttons under the status line, which offer what the player most likely wants next.

use super::game::GameIntent;
use super::history::HistoryIntent;
use super::lesson::LessonIntent;
use super::navigation::NavigationIntent;
use super::puzzle::PuzzleIntent;
use super::sharing::ShareIntent;
use super::study::StudyIntent;
use super::{Dialog, Intent, Page, PositionIntent, say};
use crate::games::Mark;
use crate::protocol::{Day, Lesson, Msg};
use crate::records::{BackupScope, Setup};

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
    /// With the streak that solving it would extend.
    Daily(Day, usize),
    ShowLink,
    RetryWorker,
    StandIn,
    SaveBackup,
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
    /// Its label, and the intent that pressing it dispatches.
    pub fn meaning(self) -> (Msg, Intent) {
        match self {
            Self::SendInvitation => (say::send_invitation(), Intent::Share(ShareIntent::Share)),
            Self::SendMove => (say::send_move(), Intent::Share(ShareIntent::Share)),
            Self::SendByLink => (say::send_by_link(), Intent::Share(ShareIntent::SendByLink)),
            Self::GiveName => (say::give_name(), Intent::open(Dialog::Name)),
            Self::Resign => (say::resign(), Intent::open(Dialog::Resign)),
            Self::PlayOn(mark) => (say::play_on(mark), Intent::Game(GameIntent::PlayOn)),
            Self::FinishDraw => (say::finish_draw(), Intent::Game(GameIntent::FinishDraw)),
            Self::WayBack(count) => (say::way_back(), Intent::Jump(count)),
            Self::PlayFriend => (say::play_friend(), Intent::Game(GameIntent::SwitchOpponent)),
            Self::PlayComputer => (say::play_computer(), Intent::Game(GameIntent::SwitchOpponent)),
            Self::LearnRules(lesson) => {
                (say::learn_rules(), Intent::Lesson(LessonIntent::Open(lesson)))
            }
            Self::Daily(day, _) => (say::todays_puzzle(), Intent::Puzzle(PuzzleIntent::Daily(day))),
            Self::ShowLink => (say::show_code(), Intent::open(Dialog::Link)),
            Self::RetryWorker => (say::try_again(), Intent::RetryWorker),
            Self::StandIn => (say::allow_stand_in(), Intent::Game(GameIntent::AllowStandIn)),
            Self::SaveBackup => (
                say::save_backup(),
                Intent::History(HistoryIntent::SaveBackup(BackupScope::Everyone)),
            ),
            Self::MakeRoom => (say::make_room(), Intent::History(HistoryIntent::MakeRoom)),

            Self::PlayAgain => (say::play_again(), Intent::Game(GameIntent::PlayAgain)),
            Self::NewMatch => (say::new_match(), Intent::Game(GameIntent::PlayAgain)),
            Self::NextLevel(setup) => (
                say::try_level(say::opponent_on(setup.opponent, setup.kind)),
                Intent::Game(GameIntent::Start(setup)),
            ),
            Self::OtherBoard(setup) => (
                say::try_board(say::board_name(setup.kind)),
                Intent::Game(GameIntent::Start(setup)),
            ),
            Self::SeeWhy => (say::see_why(), Intent::Study(StudyIntent::SeeWhy)),
            Self::Review => (say::review(), Intent::Study(StudyIntent::SeeWhy)),

            Self::ShowMe => (say::show_me(), Intent::Study(StudyIntent::ShowMe)),
            Self::RetryMove => (say::try_again(), Intent::Study(StudyIntent::Retry)),
            Self::BestLine => (say::best_line(), Intent::Study(StudyIntent::ShowBestLine)),
            Self::ThinkLonger { is_on: false } => {
                (say::think_longer(), Intent::Study(StudyIntent::ThinkLonger))
            }
            Self::ThinkLonger { is_on: true } => {
                (say::stop_thinking(), Intent::Study(StudyIntent::ThinkLonger))
            }
            Self::Study => (say::study_position(), Intent::Position(PositionIntent::Study)),
            Self::PlayFromHere => {
                (say::play_computer(), Intent::Position(PositionIntent::PlayComputer))
            }
            Self::Rejoin => (say::rejoin(), Intent::Study(StudyIntent::Rejoin)),
            Self::BackToReview => {
                (say::back_to_review(), Intent::Navigation(NavigationIntent::Back))
            }

            Self::TryAgain => (say::try_again(), Intent::Undo),
            Self::ShowAnswer => (say::show_answer(), Intent::ShowAnswer),
            Self::NextPuzzle => (say::next_puzzle(), Intent::Puzzle(PuzzleIntent::Next)),
            Self::SendResult => (say::send_result(), Intent::Share(ShareIntent::Share)),
            Self::Easier { .. } => (say::easier(), Intent::Puzzle(PuzzleIntent::Easier)),
            Self::Harder { .. } => (say::harder(), Intent::Puzzle(PuzzleIntent::Harder)),
            Self::StartLesson => (say::start_lesson(), Intent::Lesson(LessonIntent::Next)),
            Self::WatchAgain => (say::watch_again(), Intent::Lesson(LessonIntent::Restart)),
            Self::NextStep => (say::next(), Intent::Lesson(LessonIntent::Next)),
            Self::NextLesson(lesson) => {
                (say::next_lesson(), Intent::Lesson(LessonIntent::Open(lesson)))
            }
            Self::RepeatLesson => (say::try_again(), Intent::Lesson(LessonIntent::Restart)),
            Self::RestartExam => (say::start_again(), Intent::Lesson(LessonIntent::Restart)),
            Self::AllLessons => (say::all_lessons(), Intent::go(Page::Learn)),
            Self::Certificate => (say::page_name(Page::Certificate), Intent::go(Page::Certificate)),
        }
    }
}

/// At most two are shown. `selectors::suggestions` drops the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suggestions {
    /// The obvious next step, if there is one.
    pub main: Option<Suggestion>,
    pub others: Vec<Suggestion>,
}

impl Suggestions {
    pub(super) fn led_by(main: Suggestion, others: &[Suggestion]) -> Self {
        Self { main: Some(main), others: others.to_vec() }
    }

    pub(super) fn optional(others: &[Suggestion]) -> Self {
        Self { main: None, others: others.to_vec() }
    }

    /// The main one first.
    pub fn iter(&self) -> impl Iterator<Item = Suggestion> {
        self.main.into_iter().chain(self.others.iter().copied())
    }
}
