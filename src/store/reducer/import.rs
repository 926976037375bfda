//! Takes in a save of format 1, when the page starts.

use crate::games::{Game, Kind};
use crate::protocol::{Aim, Day, Msg, Progress, Puzzle};
use crate::records::{PuzzleRecord, Record, Scoring, Setting, Source, Totals};
use crate::store::{Play, Session, State};

/// What a save of format 1 holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OldSave {
    /// The oldest first, and last the one on the board. Their ids come from their content.
    pub games: Vec<Play>,
    pub values: bool,
    /// The unsolved puzzle on the board, with the id of its record.
    pub puzzle: Option<(u32, Source, Puzzle)>,
    /// Its sums. They have no origin yet.
    pub carried: Totals,
    pub daily_solved: Option<Day>,
}

impl State {
    /// Turns the save into records, unless one with this hash has been imported already.
    pub fn import(&mut self, hash: u32, save: Result<OldSave, Msg>) {
        if self.records.number(Setting::Imported) == Some(hash) {
            return;
        }
        self.records.set_number(Setting::Imported, hash);
        let save = match save {
            Ok(save) => save,
            Err(why) => return self.notices.add(why),
        };
        self.import_games(&save);
        if let Some(day) = save.daily_solved.filter(|&day| !self.records.is_daily_solved(day)) {
            let unknown = Puzzle { start: Game::new(Kind::Five), aim: Aim::WinIn(3), theme: None };
            let record = PuzzleRecord::new(day.0, Source::Daily, &unknown);
            self.records.put(Record::Puzzle(PuzzleRecord { progress: Progress::Solved, ..record }));
        }
        if self.records.number(Setting::Origin).is_none() {
            self.records.set_number(Setting::Origin, hash);
            if self.records.setting(Setting::Values).is_empty() {
                self.records.switch(Setting::Values, save.values);
            }
        }
        // If the save has grown since it was first imported, its sums replace the earlier ones.
        let origin = self.records.number(Setting::Origin).unwrap_or(hash);
        let known = self.records.imported_totals().find(|carried| carried.origin == origin);
        let names = known.map(|carried| carried.names.clone()).unwrap_or_default();
        self.records.put(Record::Totals(Totals { origin, names, ..save.carried }.sorted()));
        self.catch_up();
    }

    fn import_games(&mut self, save: &OldSave) {
        for play in save.games.iter().filter(|play| play.is_begun()) {
            let record = play.record(self.records.next_timestamp(self.now.seconds), self.now.today);
            match self.records.game(&record.key()).cloned() {
                // The save's sums have this result already.
                Some(mut known) if known.finish().is_some() => {
                    known.scoring = Scoring::InTotals;
                    self.records.put(Record::Game(known));
                }
                Some(_) => {}
                None => self.records.save_game(record, None),
            }
        }
    }

    /// Carries on from the save's board, on the first visit since it was written.
    pub fn continue_from(&mut self, save: &OldSave) {
        self.import_games(save);
        if let Some(mut play) = save.games.last().cloned() {
            if !play.is_begun() {
                play.id = self.fresh_id();
            }
            self.return_to(Session { play, ..Session::default() });
        }
        if let Some((id, source, puzzle)) = save.puzzle.clone() {
            self.open_unchecked(id, source, puzzle);
        }
    }
}
