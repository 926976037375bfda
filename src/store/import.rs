//! Takes in a save of format 1, as often as a tab that still runs that release changes it.

use super::records::{Carried, PuzzleRecord, Record, Setting, Source, Standing};
use super::{Activity, Play, State};
use crate::games::{Game, Keyword, Kind};
use crate::protocol::{Aim, Day, Msg, Progress, Puzzle};

/// What a save of format 1 holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OldSave {
    /// The oldest first, and last the one on the board. Their ids come from their content.
    pub games: Vec<Play>,
    pub values: bool,
    /// The unsolved puzzle on the board, with the id of its record.
    pub puzzle: Option<(u32, Source, Puzzle)>,
    /// Its sums. They have no origin yet.
    pub carried: Carried,
    pub daily_solved: Option<Day>,
}

impl State {
    /// Whether the save with this fingerprint is the one that was last taken in.
    pub fn has_imported(&self, fingerprint: u32) -> bool {
        self.library.number(Setting::Imported) == Some(fingerprint)
    }

    pub(super) fn import(&mut self, fingerprint: u32, save: Result<OldSave, Msg>) {
        if self.has_imported(fingerprint) {
            return;
        }
        self.library.set_number(Setting::Imported, fingerprint);
        let save = match save {
            Ok(save) => save,
            Err(why) => return self.notify(why),
        };
        self.import_games(&save);
        if let Some(day) = save.daily_solved.filter(|&day| !self.library.is_daily_solved(day)) {
            let unknown = Puzzle { start: Game::new(Kind::Five), aim: Aim::WinIn(3), theme: None };
            let record = PuzzleRecord::new(day.0, Source::Daily, &unknown);
            self.library.add(Record::Puzzle(PuzzleRecord { progress: Progress::Solved, ..record }));
        }
        // Its sums change as an old tab plays on, so they replace those read before.
        let known = self.library.number(Setting::Origin);
        let origin = known.unwrap_or(fingerprint);
        if known.is_none() {
            self.library.set_number(Setting::Origin, origin);
            self.library.add(Record::Setting(Setting::Values, save.values.keyword().into()));
        }
        self.library.put(Record::Carried(Carried { origin, ..save.carried }));
    }

    fn import_games(&mut self, save: &OldSave) {
        for play in save.games.iter().filter(|play| play.is_begun()) {
            let record = play.record(self.library.next_stamp(self.now.seconds), self.now.today);
            match self.library.game(&record.key()).cloned() {
                // Both releases have finished this game, and the old one has counted it.
                Some(mut known) if known.finish().is_some() => {
                    known.standing = Standing::Carried;
                    self.library.put(Record::Game(known));
                }
                Some(_) => {}
                None => self.library.keep_game(record, None),
            }
        }
    }

    /// Carries on from the board of an old save, on the first visit since that release.
    pub fn continue_from(&mut self, save: &OldSave) {
        self.import_games(save);
        if let Some(mut play) = save.games.last().cloned() {
            if !play.is_begun() {
                play.id = self.fresh_play(play.setup).id;
            }
            self.return_to(super::Desk { play, activity: Activity::Play });
        }
        if let Some((id, source, puzzle)) = save.puzzle.clone() {
            self.open_claim(id, source, puzzle);
        }
    }
}
