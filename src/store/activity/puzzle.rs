//! Puzzles: which one comes next, and what each result does to the player's record and rating.

use super::shelf::Task;
use super::{Activity, Attempt, Stage};
use crate::coach::ladder::Rating;
use crate::games::{Game, Kind};
use crate::protocol::{Answer, Day, Msg, Order, Progress, Puzzle, Theme};
use crate::store::records::{PuzzleRecord, Record, Setting, Source, line_of};
use crate::store::reducer::Done;
use crate::store::{Opponent, Place, State, say};

/// How many of the latest games are searched for a mistake.
const GAMES_SEARCHED: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzling {
    /// The id of its record.
    pub id: u32,
    pub source: Source,
    pub slot: Slot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Making(Order),
    Ready(Attempt),
}

impl Puzzling {
    pub fn game(&self) -> Game {
        match &self.slot {
            Slot::Making(Order::Ladder { kind, .. }) => Game::new(kind.unwrap_or_default()),
            Slot::Making(Order::Daily(_)) => Game::new(Kind::Five),
            Slot::Making(Order::Own { .. }) => Game::default(),
            Slot::Ready(attempt) => attempt.game.clone(),
        }
    }
}

impl State {
    /// Turns to a puzzle. If it comes to nothing, the desk goes back to what it was.
    fn open_puzzle(&mut self, id: u32, source: Source, slot: Slot) {
        self.work.interrupted = Some((self.desk.activity.clone(), self.place));
        self.begin(Activity::Puzzle(Puzzling { id, source, slot }));
    }

    /// Opens a puzzle whose claim has yet to be checked.
    pub(in crate::store) fn open_claim(&mut self, id: u32, source: Source, puzzle: Puzzle) {
        let attempt = Attempt { stage: Stage::Checking, ..Attempt::new(puzzle) };
        self.open_puzzle(id, source, Slot::Ready(attempt));
    }

    pub(in crate::store) fn climb(&mut self, theme: Option<Theme>, kind: Option<Kind>) {
        let source = match (theme, kind) {
            (Some(_), _) => Source::Theme,
            (_, Some(_)) => Source::Board,
            _ => Source::Ladder,
        };
        // The seed that is used up is the one that the puzzles made in advance were given.
        let seed = self.work.seed.replace(self.now.seed.wrapping_add(1)).unwrap_or(self.now.seed);
        let order = Order::Ladder { step: self.library.rating().step(), theme, kind, seed };
        self.open_puzzle(seed | PuzzleRecord::NOT_DAILY, source, Slot::Making(order));
    }

    pub(in crate::store) fn open_daily(&mut self, day: Day) -> Done {
        // One that was begun stays open, even if the clock has gone back since.
        match self.library.puzzle(day.0).filter(|record| !record.moves.is_empty()) {
            Some(_) => self.resume_puzzle(day.0),
            None if day > self.now.today => return Err(say::daily_to_come(day)),
            None if day < Day::FIRST_DAILY => return Err(say::daily_too_old(Day::FIRST_DAILY)),
            None => self.open_puzzle(day.0, Source::Daily, Slot::Making(Order::Daily(day))),
        }
        Ok(())
    }

    /// The one that was left unsolved comes first.
    pub(in crate::store) fn open_own_mistake(&mut self) {
        let is_left =
            |it: &&PuzzleRecord| (it.source, it.progress) == (Source::Own, Progress::Open);
        let left = self.library.puzzles().find(is_left).map(|record| record.id);
        if let Some(id) = left {
            return self.resume_puzzle(id);
        }
        let id = self.now.seed | PuzzleRecord::NOT_DAILY;
        self.open_puzzle(id, Source::Own, Slot::Making(self.own_order()));
    }

    fn own_order(&self) -> Order {
        let latest = self.library.latest_games(GAMES_SEARCHED, &[]).into_iter();
        let own =
            latest.filter(|game| game.outcome.is_some() && game.setup.opponent != Opponent::Friend);
        let done = self.library.puzzles().filter(|record| record.source == Source::Own);
        Order::Own {
            games: own.filter_map(|record| Some((record.game()?, record.setup.you))).collect(),
            done: done.filter_map(|record| Some(record.puzzle()?.start)).collect(),
        }
    }

    pub(in crate::store) fn resume_puzzle(&mut self, id: u32) {
        // Another tab may have solved it.
        if self.library.puzzle(id).is_some_and(|record| !record.is_solved())
            && let Some(left) = self.take_up(Task::Puzzle(id))
        {
            self.begin(left);
        } else if let Some(record) = self.library.puzzle(id)
            && let Some(puzzle) = record.puzzle()
        {
            self.open_puzzle(id, record.source, Slot::Ready(Attempt::new(puzzle.clone())));
            self.set_puzzle(puzzle);
        }
    }

    /// The theme or board that the puzzles are kept to.
    fn filter(&self) -> Option<(Option<Theme>, Option<Kind>)> {
        let Activity::Puzzle(Puzzling { source, slot: Slot::Ready(attempt), .. }) =
            &self.desk.activity
        else {
            return None;
        };
        let theme = attempt.puzzle.theme.filter(|_| *source == Source::Theme);
        Some((theme, Some(attempt.game.kind()).filter(|_| *source == Source::Board)))
    }

    pub(in crate::store) fn next_puzzle(&mut self) {
        let is_own = self.puzzle_record().is_some_and(|record| record.source == Source::Own);
        // One that was only glanced at is not worth coming back to.
        if let Some(record) = self.puzzle_record().filter(|record| record.source.is_of_ladder())
            && (record.progress, record.misses, record.hints) == (Progress::Open, 0, 0)
        {
            self.library.remove(&PuzzleRecord::key_of(record.id));
        }
        let (theme, kind) = self.filter().unwrap_or_default();
        if is_own { self.open_own_mistake() } else { self.climb(theme, kind) }
    }

    pub(in crate::store) fn adjust(&mut self, rating: Rating) -> Done {
        if rating.step() == self.library.rating().step() {
            return Err(self.puzzle_level());
        }
        self.library.set_number(Setting::Rating, rating.0);
        self.next_puzzle();
        Ok(())
    }

    pub(in crate::store) fn puzzle_level(&self) -> Msg {
        say::puzzle_level(usize::from(self.library.rating().step()) + 1, Rating::STEPS.into())
    }

    /// The puzzles that could come next, to be made while this one is being solved.
    pub(in crate::store) fn coming_orders(&self) -> Vec<Order> {
        let (Some(record), Some((theme, kind))) = (self.puzzle_record(), self.filter()) else {
            return Vec::new();
        };
        if record.source == Source::Own {
            return vec![self.own_order()];
        }
        let (now, seed) = (self.library.rating(), self.work.seed.unwrap_or_default());
        let is_decided = record.is_solved() || record.misses > 0 || !record.is_rated();
        let ratings = [now, now.after_clean_solve(), now.after_miss()];
        let order = |rating: &Rating| Order::Ladder { step: rating.step(), theme, kind, seed };
        ratings.iter().take(if is_decided { 1 } else { ratings.len() }).map(order).collect()
    }

    /// Puts a puzzle that is made, or checked, on the board.
    pub(in crate::store) fn set_puzzle(&mut self, puzzle: Puzzle) {
        let Activity::Puzzle(puzzling) = &mut self.desk.activity else { return };
        let mut record = PuzzleRecord::new(puzzling.id, puzzling.source, &puzzle);
        let mut attempt = Attempt::new(puzzle);
        if let Some(old) = self.library.puzzle(record.id) {
            (record.progress, record.misses, record.hints) = (old.progress, old.misses, old.hints);
        }
        if record.is_solved() && record.source == Source::Daily {
            attempt.stage = Stage::Asking;
        }
        puzzling.slot = Slot::Ready(attempt);
        record.stamp = self.library.next_stamp(self.now.seconds);
        self.library.put(Record::Puzzle(record));
        self.work.seed.get_or_insert(self.now.seed);
    }

    /// Goes back to what a puzzle interrupted, and says why there is no puzzle after all.
    pub(in crate::store) fn drop_puzzle(&mut self, answer: Answer) {
        let (activity, place) =
            self.work.interrupted.take().unwrap_or((Activity::Play, Place::Play));
        self.begin_again(activity);
        self.place = place;
        if let Answer::Refusal(why) = answer {
            self.notices = vec![why];
        }
    }

    pub(in crate::store) fn puzzle_record(&self) -> Option<&PuzzleRecord> {
        match &self.desk.activity {
            Activity::Puzzle(it) if it.source != Source::Retry => self.library.puzzle(it.id),
            _ => None,
        }
    }

    /// The record of the puzzle on the board, if that is a daily and has been solved.
    pub(in crate::store) fn solved_daily(&self) -> Option<&PuzzleRecord> {
        self.puzzle_record().filter(|record| record.source == Source::Daily && record.is_solved())
    }

    /// The tries and hints that a solved daily took.
    pub(in crate::store) fn daily_result(&self, day: Day) -> Option<Msg> {
        let record = self.library.puzzle(day.0).filter(|record| record.is_solved())?;
        let tries = (record.misses as usize).saturating_add(1);
        Some(say::daily_result(tries, record.hints_read() as usize))
    }

    /// Changes the record of the puzzle on the board. One that is solved stays as it was solved.
    pub(super) fn update_puzzle(&mut self, change: &dyn Fn(&mut PuzzleRecord)) {
        let Some(old) = self.puzzle_record().filter(|record| !record.is_solved()) else { return };
        let mut new =
            PuzzleRecord { stamp: self.library.next_stamp(self.now.seconds), ..old.clone() };
        change(&mut new);

        // The rating moves once for a puzzle, and a solve with help leaves it where it is.
        let is_missed =
            |record: &PuzzleRecord| record.misses > 0 || record.progress == Progress::Failed;
        let rating = self.library.rating();
        if new.is_rated() && !is_missed(old) {
            if is_missed(&new) {
                self.library.set_number(Setting::Rating, rating.after_miss().0);
            } else if new.is_solved() && new.hints == 0 {
                self.library.set_number(Setting::Rating, rating.after_clean_solve().0);
            }
        }
        self.library.put(Record::Puzzle(new));
    }

    pub(super) fn solve_puzzle(&mut self) {
        self.update_puzzle(&|record| record.progress = Progress::Solved);
    }

    pub(super) fn miss_puzzle(&mut self) {
        self.update_puzzle(&|record| record.misses = record.misses.saturating_add(1));
    }

    pub(super) fn give_up_puzzle(&mut self) {
        self.update_puzzle(&|record| record.progress = Progress::Failed);
    }
}

/// The id of a puzzle from a link, which is the same each time that the link is opened.
pub fn id_of_link(puzzle: &Puzzle) -> u32 {
    line_of(puzzle.start.moves()).wrapping_add(puzzle.start.kind() as u32) | PuzzleRecord::NOT_DAILY
}
