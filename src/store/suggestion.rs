//! The buttons under the board, which offer what the player can do now.

use super::friends::FriendsIntent;
use super::game::GameIntent;
use super::history::HistoryIntent;
use super::lesson::LessonIntent;
use super::navigation::NavigationIntent;
use super::players::PlayersIntent;
use super::puzzle::PuzzleIntent;
use super::sharing::ShareIntent;
use super::study::{EditorIntent, StudyIntent};
use super::{Dialog, Intent, Page, PositionIntent, say};
use crate::games::{Arrangement, Kind, Mark};
use crate::protocol::{Lesson, Msg};
use crate::records::friend::Topic;
use crate::records::{BackupScope, PlayerId, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    // On any board.
    Undo,
    Redo,
    Hint,

    // During a game.
    NewGame,
    PlayOn(Mark),
    FinishDraw,
    /// Go back to the position after this many moves, which was not yet lost.
    WayBack(usize),
    PlayFriend,
    PlayComputer,
    LearnRules(Lesson),

    // With a friend on another device.
    SendInvitation,
    SendByLink {
        /// It is merely at hand while the friend is here.
        is_needed: bool,
    },
    GiveName(Topic),
    PutAway(Topic),
    ChooseGame,
    Withdraw,
    Decline,
    CallOff,
    Resign,
    AskForSeat,

    // Under a warning.
    AllowSeat,
    RefuseSeat,
    CompareBoards,
    RetryWorker,
    StandIn,
    SaveBackup(BackupScope),
    MakeRoom,
    Unremove(PlayerId),
    NotNow,
    UndoClass,

    // After a game.
    PlayAgain,
    NewMatch,
    EasierLevel(Setup),
    HarderLevel(Setup),
    OtherBoard(Setup),
    Review,

    // In a study.
    ShowMe,
    RetryMove,
    /// The lesson that teaches what a move missed.
    Lesson(Lesson),
    BestLine,
    ThinkLonger {
        is_on: bool,
    },
    Rejoin,
    UndeleteVariation,
    BackToReview,

    // In the editor.
    Study,
    PlayFromHere,
    Clear(Kind),

    // In puzzles and lessons.
    TryAgain,
    ShowAnswer,
    NextPuzzle,
    SendResult,
    Easier,
    Harder,
    /// Leave a daily for a puzzle at the player's own level.
    OwnLevel,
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
            Self::Undo => (say::undo(), Intent::Undo),
            Self::Redo => (say::redo(), Intent::Redo),
            Self::Hint => (say::hint(), Intent::Hint),

            Self::NewGame => (say::new_game(), Intent::Game(GameIntent::New)),
            Self::PlayOn(mark) => (say::play_on(mark), Intent::Game(GameIntent::PlayOn)),
            Self::FinishDraw => (say::finish_draw(), Intent::Game(GameIntent::FinishDraw)),
            Self::WayBack(count) => (say::way_back(), Intent::Jump(count)),
            Self::PlayFriend => (say::play_friend(), Intent::open(Dialog::Where)),
            Self::PlayComputer => (say::play_computer(), Intent::Game(GameIntent::SwitchOpponent)),
            Self::LearnRules(lesson) => {
                (say::learn_rules(), Intent::Lesson(LessonIntent::Open(lesson)))
            }

            Self::SendInvitation => (say::send_invitation(), Intent::Share(ShareIntent::Send)),
            Self::SendByLink { .. } => (say::send_by_link(), Intent::Share(ShareIntent::Send)),
            Self::GiveName(topic) => {
                (say::give_name(), Intent::Friends(FriendsIntent::Edit(topic)))
            }
            Self::PutAway(topic) => {
                (say::put_away(), Intent::Friends(FriendsIntent::PutAway(topic)))
            }
            Self::ChooseGame => (say::other_game(), Intent::open(Dialog::Setup)),
            Self::Withdraw => (say::withdraw(), Intent::Friends(FriendsIntent::Drop)),
            Self::Decline => (say::decline(), Intent::Friends(FriendsIntent::Drop)),
            Self::CallOff => (say::call_off(), Intent::Friends(FriendsIntent::Drop)),
            Self::Resign => (say::resign(), Intent::open(Dialog::Resign)),
            Self::AskForSeat => (say::ask_for_seat(), Intent::open(Dialog::Seat)),

            Self::AllowSeat => (say::allow(), Intent::Friends(FriendsIntent::AnswerRequest(true))),
            Self::RefuseSeat => {
                (say::refuse(), Intent::Friends(FriendsIntent::AnswerRequest(false)))
            }
            Self::CompareBoards => (say::compare_boards(), Intent::open(Dialog::Differ)),
            Self::RetryWorker => (say::try_again(), Intent::RetryWorker),
            Self::StandIn => (say::allow_stand_in(), Intent::Game(GameIntent::AllowStandIn)),
            Self::SaveBackup(scope) => {
                (say::save_backup(), Intent::History(HistoryIntent::SaveBackup(scope)))
            }
            Self::MakeRoom => (say::make_room(), Intent::open(Dialog::MakeRoom)),
            Self::UndoClass => (say::undo(), Intent::Players(PlayersIntent::UndoClass)),
            Self::NotNow => (say::not_now(), Intent::Dismiss),
            Self::Unremove(id) => (say::come_back(), Intent::Players(PlayersIntent::Unremove(id))),

            Self::PlayAgain => (say::play_again(), Intent::Game(GameIntent::PlayAgain)),
            Self::NewMatch => (say::new_match(), Intent::Game(GameIntent::PlayAgain)),
            Self::EasierLevel(setup) | Self::HarderLevel(setup) => (
                say::try_level(say::opponent_on(setup.opponent, setup.kind)),
                Intent::Game(GameIntent::Start(setup)),
            ),
            Self::OtherBoard(setup) => (
                say::try_board(say::board_name(setup.kind)),
                Intent::Game(GameIntent::Start(setup)),
            ),
            Self::Review => (say::review(), Intent::Study(StudyIntent::Review)),

            Self::ShowMe => (say::show_me(), Intent::Study(StudyIntent::ShowMe)),
            Self::RetryMove => (say::try_again(), Intent::Study(StudyIntent::Retry)),
            Self::Lesson(lesson) => (say::lesson(), Intent::Lesson(LessonIntent::Open(lesson))),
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
            Self::Clear(kind) => {
                (say::clear(), Intent::Editor(EditorIntent::Arrange(Arrangement::new(kind))))
            }
            Self::Rejoin => (say::rejoin(), Intent::Study(StudyIntent::Rejoin)),
            Self::UndeleteVariation => {
                (say::undelete(), Intent::Study(StudyIntent::UndeleteVariation))
            }
            Self::BackToReview => {
                (say::back_to_review(), Intent::Navigation(NavigationIntent::Back))
            }

            Self::TryAgain => (say::try_again(), Intent::Undo),
            Self::ShowAnswer => (say::show_answer(), Intent::ShowAnswer),
            Self::NextPuzzle => (say::next_puzzle(), Intent::Puzzle(PuzzleIntent::Next)),
            Self::SendResult => (say::send_result(), Intent::Share(ShareIntent::Send)),
            Self::Easier => (say::easier(), Intent::Puzzle(PuzzleIntent::Easier)),
            Self::Harder => (say::harder(), Intent::Puzzle(PuzzleIntent::Harder)),
            Self::OwnLevel => (say::easier(), Intent::Puzzle(PuzzleIntent::Ladder(None, None))),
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

/// The row of buttons under the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suggestions {
    /// The one in the middle.
    pub main: Option<Suggestion>,
    /// The most useful first.
    pub others: Vec<Suggestion>,
}

impl Suggestions {
    pub(super) fn led_by(main: Suggestion, others: &[Suggestion]) -> Self {
        Self { main: Some(main), others: others.to_vec() }
    }

    pub(super) fn optional(others: &[Suggestion]) -> Self {
        Self { main: None, others: others.to_vec() }
    }

    /// Those whose condition holds, in order.
    pub(super) fn wanted(
        all: impl IntoIterator<Item = (bool, Suggestion)>,
    ) -> impl Iterator<Item = Suggestion> {
        all.into_iter().filter_map(|(is_wanted, suggestion)| is_wanted.then_some(suggestion))
    }

    /// The main one first.
    pub fn iter(&self) -> impl Iterator<Item = Suggestion> {
        self.main.into_iter().chain(self.others.iter().copied())
    }
}
