//! The session on the board, and the earlier ones that the player can go back to.

use super::{Activity, Editor, Play, PuzzleRun, Session, Slot, Stage, Study};
use crate::protocol::{Day, Lesson};
use crate::records::{PlayerId, Source};
use crate::store::{Moment, Opponent, Page};

/// How many pasted links the browser's Back button can undo.
const MOST_LINKS: usize = 20;

/// Names a lesson or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Lesson(Lesson),
    /// By the id of its record.
    Puzzle(u32),
}

impl Task {
    /// A second try has no record, and nor has a puzzle that is yet to be made or checked.
    fn of(activity: &Activity) -> Option<Self> {
        match activity {
            Activity::Lesson(run) => Some(Self::Lesson(run.lesson)),
            Activity::Puzzle(PuzzleRun { id, source, slot: Slot::Ready(attempt) })
                if *source != Source::Retry && attempt.stage != Stage::Checking =>
            {
                Some(Self::Puzzle(*id))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Sessions {
    current: Session,
    /// The one that a new game or a link replaced. Until the next move, Undo brings it back.
    replaced: Option<Session>,
    /// Those that pasted links replaced, for the browser's Back button.
    before_links: Vec<Session>,
    /// Where to go back to, if the puzzle that is being made or checked comes to nothing.
    before_puzzle: Option<(Activity, Page)>,
    /// The study from which the lesson or the second try on the board was opened.
    study_behind: Option<Study>,
    /// Each lesson and puzzle as it was when it last left the board.
    tasks: Vec<Activity>,
    /// The position that was being set up, as it last left the board.
    last_editor: Option<Editor>,
    /// The player to switch to, once their records have been read.
    next_player: Option<PlayerId>,
    /// The level of the last game against the computer that was replaced.
    last_computer: Option<Opponent>,
    /// When the player last did anything on this visit.
    last_used: u32,
}

impl Sessions {
    pub const fn current(&self) -> &Session {
        &self.current
    }

    pub const fn current_game_mut(&mut self) -> &mut Play {
        &mut self.current.play
    }

    pub const fn activity_mut(&mut self) -> &mut Activity {
        &mut self.current.activity
    }

    pub fn begin(&mut self, mut activity: Activity) {
        if let Some(task) = Task::of(&self.current.activity) {
            self.tasks.retain(|old| Task::of(old) != Some(task));
            self.tasks.push(self.current.activity.clone());
        }
        self.current.kept_studies = self.current.studies();
        if let Some(study) = activity.study() {
            self.current.kept_studies.retain(|old| !study.includes(old));
        }
        self.last_editor = self.current.activity.editor().cloned().or(self.last_editor.take());
        self.study_behind = match (&self.current.activity, &activity) {
            (Activity::Study(study), Activity::Lesson(_)) => Some(study.clone()),
            (Activity::Study(study), next) if next.is_retry() => Some(study.clone()),
            (Activity::Lesson(_), Activity::Lesson(_)) => self.study_behind.take(),
            _ => None,
        };
        activity.rewind_animation();
        self.current.activity = activity;
    }

    /// Takes the studies of a stored or earlier session. If there are any here, they are newer, and stay.
    pub fn adopt_studies(&mut self, studies: Vec<Study>) {
        if self.current.kept_studies.is_empty() {
            self.current.kept_studies = studies;
        }
    }

    pub const fn last_editor(&self) -> Option<&Editor> {
        self.last_editor.as_ref()
    }

    pub const fn last_computer(&self) -> Option<Opponent> {
        self.last_computer
    }

    pub const fn note_use(&mut self, now: Moment) {
        (self.current.day, self.last_used) = (now.today, now.seconds);
    }

    pub const fn idle_seconds(&self, now: Moment) -> u32 {
        now.seconds.saturating_sub(self.last_used)
    }

    pub const fn set_day(&mut self, day: Day) {
        self.current.day = day;
    }

    pub const fn next_player(&self) -> Option<PlayerId> {
        self.next_player
    }

    pub const fn ask_for_player(&mut self, id: PlayerId) {
        self.next_player = Some(id);
    }

    pub const fn study_behind(&self) -> Option<&Study> {
        self.study_behind.as_ref()
    }

    /// Whether Back leads to a study.
    pub const fn is_over_study(&self) -> bool {
        self.study_behind.is_some() || self.current.activity.is_retry()
    }

    /// A lesson or puzzle as it now stands, whether it is on the board or has left it.
    pub fn task(&self, task: Task) -> Option<Activity> {
        let mut known = [&self.current.activity].into_iter().chain(&self.tasks);
        known.find(|activity| Task::of(activity) == Some(task)).cloned()
    }

    /// Brings an earlier copy of an activity up to date, as the player may have gone on with it.
    pub fn latest(&self, copy: Activity) -> Activity {
        Task::of(&copy).and_then(|task| self.task(task)).unwrap_or(copy)
    }

    /// Puts another game in play, and keeps the session for Undo if it had anything to lose.
    pub fn replace_play(&mut self, play: Play) {
        let Session { play: old, activity, .. } = &self.current;
        if let Opponent::Computer(_) = old.setup.opponent {
            self.last_computer = Some(old.setup.opponent);
        }
        let is_same_game = old.id == play.id && play.moves.game.continues(&old.moves.game);
        if activity.is_play() && is_same_game {
            self.replaced = None;
        } else if old.is_begun() || !activity.is_play() {
            self.replaced = Some(self.current.clone());
        }
        // Once the game has changed, a study of the old one would seem to be the player's own work.
        if self.current.activity.study().is_some() {
            self.begin(Activity::Play);
        }
        self.current.play = play;
    }

    /// The session that Undo would bring back.
    pub fn replaced(&self) -> Option<&Session> {
        self.replaced.as_ref().filter(|_| self.current.activity.is_play())
    }

    pub fn forget_replaced(&mut self) {
        self.replaced = None;
    }

    /// Makes sure that Undo does not bring back the game with this id.
    pub fn forget_game(&mut self, id: u32) {
        self.replaced.take_if(|session| session.play.id == id);
    }

    pub fn push_before_link(&mut self, session: Session) {
        if (&session.play, &session.activity) != (&self.current.play, &self.current.activity)
            && self.before_links.len() < MOST_LINKS
        {
            self.before_links.push(session);
        }
    }

    pub fn pop_before_link(&mut self) -> Option<Session> {
        self.before_links.pop()
    }

    pub fn mark_before_puzzle(&mut self, page: Page) {
        self.before_puzzle = Some((self.current.activity.clone(), page));
    }

    pub fn take_before_puzzle(&mut self) -> (Activity, Page) {
        self.before_puzzle.take().unwrap_or_default()
    }

    /// How many presses of Back have a link or an activity to close.
    pub fn depth(&self) -> usize {
        self.before_links.len()
            + usize::from(!self.current.activity.is_play())
            + usize::from(self.is_over_study())
    }
}
