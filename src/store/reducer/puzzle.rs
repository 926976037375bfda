//! Opening a puzzle, and choosing the one that comes next.

use crate::coach::ladder::Rating;
use crate::games::Kind;
use crate::protocol::{Day, Msg, Progress, Puzzle, PuzzleSpec, Theme};
use crate::records::{PuzzleRecord, Record, Source};
use crate::store::session::Task;
use crate::store::{Activity, Attempt, PuzzleRun, Slot, Stage, State, say};

impl State {
    pub(super) fn open_puzzle(&mut self, id: u32, source: Source, slot: Slot) {
        self.sessions.mark_before_puzzle(self.navigation.page());
        self.begin(Activity::Puzzle(PuzzleRun { id, source, slot }));
    }

    /// Goes back to what a puzzle interrupted, and says why there is no puzzle after all.
    pub(super) fn drop_puzzle(&mut self, why: Msg) {
        let (activity, page) = self.sessions.take_before_puzzle();
        self.begin(self.sessions.latest(activity));
        self.navigation.go(page);
        self.notices.replace(why);
    }

    /// Opens a puzzle whose claim has yet to be checked.
    pub(super) fn open_unchecked(&mut self, id: u32, source: Source, puzzle: Puzzle) {
        let attempt = Attempt { stage: Stage::Checking, ..Attempt::new(puzzle) };
        self.open_puzzle(id, source, Slot::Ready(attempt));
    }

    pub(super) fn open_ladder(&mut self, theme: Option<Theme>, kind: Option<Kind>) {
        let source = match (theme, kind) {
            (Some(_), _) => Source::Theme,
            (_, Some(_)) => Source::Board,
            _ => Source::Ladder,
        };
        // Puzzles made in advance used this seed, so draw another for the ones after.
        let seed = self.work.puzzle_seed().unwrap_or(self.now.seed);
        self.work.set_puzzle_seed(self.now.seed.wrapping_add(1));
        let order = PuzzleSpec::Ladder { step: self.records.rating().step(), theme, kind, seed };
        self.open_puzzle(seed | PuzzleRecord::NOT_DAILY, source, Slot::Making(order));
    }

    /// `latest` is the last date whose puzzle is out.
    pub(super) fn open_daily(&mut self, day: Day, latest: Day) -> Result<(), Msg> {
        // One that was begun stays open, even if the clock has gone back since.
        match self.records.puzzle(day.0).filter(|record| !record.moves.is_empty()) {
            Some(_) => self.resume_puzzle(day.0),
            None if day > latest => return Err(say::daily_to_come(day)),
            None if day < Day::FIRST_DAILY => return Err(say::daily_too_old(Day::FIRST_DAILY)),
            None => self.open_puzzle(day.0, Source::Daily, Slot::Making(PuzzleSpec::Daily(day))),
        }
        self.navigation.list_mut().daily = Some(day.min(self.now.today));
        Ok(())
    }

    /// One that was left unsolved comes first.
    pub(super) fn open_own_mistake(&mut self) {
        let is_left =
            |it: &&PuzzleRecord| (it.source, it.progress) == (Source::Own, Progress::Open);
        let left = self.records.puzzles().find(is_left).map(|record| record.id);
        if let Some(id) = left {
            return self.resume_puzzle(id);
        }
        let id = self.now.seed | PuzzleRecord::NOT_DAILY;
        self.open_puzzle(id, Source::Own, Slot::Making(self.own_mistake_order()));
    }

    pub(super) fn resume_puzzle(&mut self, id: u32) {
        let Some(record) = self.records.puzzle(id) else { return };
        // The moves made so far are no use if another tab has solved it.
        if let Some(left) = self.sessions.task(Task::Puzzle(id)).filter(|_| !record.is_solved()) {
            self.begin(left);
        } else if let Some(puzzle) = record.puzzle() {
            self.open_puzzle(id, record.source, Slot::Ready(Attempt::new(puzzle.clone())));
            self.set_puzzle(puzzle);
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        let record = self.puzzle_record();
        if record.is_some_and(|record| record.source == Source::Own) {
            return self.open_own_mistake();
        }
        // One that was only glanced at is not worth coming back to.
        if let Some(record) = record.filter(|record| record.source.is_of_ladder())
            && (record.progress, record.misses, record.hints) == (Progress::Open, 0, 0)
        {
            self.records.remove(&PuzzleRecord::key_of(record.id));
        }
        let (theme, kind) = self.puzzle_filter().unwrap_or_default();
        self.open_ladder(theme, kind);
    }

    pub(super) fn change_level(&mut self, rating: Rating) -> Result<(), Msg> {
        if rating.step() == self.records.rating().step() {
            return Err(self.puzzle_level());
        }
        self.records.set_rating(rating, self.now.seconds);
        self.next_puzzle();
        Ok(())
    }

    /// Puts a puzzle on the board, now that it is made or checked.
    pub(super) fn set_puzzle(&mut self, puzzle: Puzzle) {
        let Activity::Puzzle(run) = self.sessions.activity_mut() else { return };
        if matches!(run.slot, Slot::Making(PuzzleSpec::Position(_))) {
            self.notices.add(say::puzzle_ready());
        }
        let is_daily = run.source == Source::Daily;
        self.records.put(Record::Puzzle(PuzzleRecord {
            is_late: is_daily && run.id < self.now.today.0,
            timestamp: self.records.next_timestamp(self.now.seconds),
            ..PuzzleRecord::new(run.id, run.source, &puzzle)
        }));
        let mut attempt = Attempt::new(puzzle);
        if is_daily && self.records.is_daily_solved(Day(run.id)) {
            attempt.stage = Stage::Asking;
        }
        run.slot = Slot::Ready(attempt);
        self.work.set_puzzle_seed(self.work.puzzle_seed().unwrap_or(self.now.seed));
    }
}
