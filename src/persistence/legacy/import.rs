//! Turns a save in format 1 into records and a session.

use super::Upgraded;
use super::format1::{self, Save};
use crate::games::{Game, Kind};
use crate::persistence::stored::PREFIX;
use crate::persistence::{SESSION, Storage};
use crate::protocol::{Aim, Msg, Progress, Puzzle};
use crate::records::{
    FIRST_PLAYER, PuzzleRecord, Record, Records, Scoring, Setting, Source, Totals, hash,
};
use crate::store::{Moment, SavedActivity, Session};

/// The origin of this device's `Totals`, which is the hash of the save when it was first imported.
const ORIGIN: &str = "setting origin";
/// The hash of the save when it was last read. A tab that runs the old release may change it.
const IMPORTED: &str = "setting imported";
/// The records that say how far the import has got.
pub const MARKS: [&str; 2] = [ORIGIN, IMPORTED];

/// An import that is in the records, but may not be in storage yet.
#[derive(Default)]
pub struct Import {
    /// Why the save could not be read.
    pub problem: Option<Msg>,
    /// The marks that have yet to be written.
    marks: Vec<(&'static str, u32)>,
}

impl Import {
    /// Adds the shared save to `records`, unless it is already imported. A tab that has only ever
    /// run the old release has a save of its own, whose games are added too.
    pub fn run<S: Storage>(
        shared: &Upgraded<S>,
        own: &Upgraded<S>,
        records: &mut Records,
        now: Moment,
    ) -> Self {
        let mut import = Self::default();
        if records.owner() != FIRST_PLAYER {
            return import;
        }
        if let Some((hash, save)) = shared.save().filter(|it| shared.mark(IMPORTED) != Some(it.0)) {
            import.marks.push((IMPORTED, hash));
            match save {
                Ok(save) => {
                    let origin = shared.mark(ORIGIN);
                    if origin.is_none() {
                        import.marks.insert(0, (ORIGIN, hash));
                        if records.setting(Setting::Values).is_empty() {
                            records.switch(Setting::Values, save.values);
                        }
                    }
                    import_games(&save, records, now);
                    import_totals(save, origin.unwrap_or(hash), records);
                }
                Err(why) => import.problem = Some(why),
            }
        }
        if let Some((_, Ok(save))) = own.save().filter(|_| own.get(SESSION).is_none()) {
            import_games(&save, records, now);
        }
        import
    }

    /// Marks the import as done. Call it only when all its records are stored, so that one which
    /// is cut short runs again at the next visit.
    pub fn finish<S: Storage>(&mut self, shared: &Upgraded<S>) {
        let write = |key, number| {
            shared.storage.set(&format!("{PREFIX}{key}"), Some(&format!(":{number}")))
        };
        self.marks.retain(|&(key, number)| !write(key, number));
    }
}

impl<S: Storage> Upgraded<S> {
    /// What a save in format 1 had on its board.
    pub fn old_session(&self, now: Moment) -> Option<Session> {
        let mut save = self.save()?.1.ok()?;
        let mut game = save.games.pop().unwrap_or_default();
        if !game.is_begun() {
            game.id = now.seed;
        }
        let activity = save.puzzle.map_or(SavedActivity::Game, SavedActivity::Puzzle);
        Some(Session { game, activity, day: now.today })
    }

    /// The first save that can be read, or else the first that is there, with its hash.
    fn save(&self) -> Option<(u32, Result<Save, Msg>)> {
        let texts = format1::KEYS.iter().filter_map(|key| self.storage.get(key));
        let saves = texts.map(|text| (hash(text.as_bytes()), format1::parse(&text)));
        saves.min_by_key(|(_, save)| save.is_err())
    }

    fn mark(&self, key: &str) -> Option<u32> {
        self.storage.get(&format!("{PREFIX}{key}"))?.strip_prefix(':')?.parse().ok()
    }
}

fn import_games(save: &Save, records: &mut Records, now: Moment) {
    for game in save.games.iter().filter(|game| game.is_begun()) {
        let record = game.record(records.next_timestamp(now.seconds), now.today);
        match records.game(&record.key()).cloned() {
            // It was finished in both releases, and the save's totals have the result already.
            Some(mut known) if known.result().is_some() => {
                known.scoring = Scoring::InTotals;
                records.put(Record::Game(known));
            }
            Some(_) => {}
            None => records.save_game(record, None),
        }
    }
}

fn import_totals(save: Save, origin: u32, records: &mut Records) {
    if let Some(day) = save.daily_solved.filter(|&day| !records.is_daily_solved(day)) {
        let unknown = Puzzle { start: Game::new(Kind::Five), aim: Aim::WinIn(3), theme: None };
        let record = PuzzleRecord::new(day.0, Source::Daily, &unknown);
        records.put(Record::Puzzle(PuzzleRecord { progress: Progress::Solved, ..record }));
    }
    // If the save has grown since it was first imported, its totals replace the earlier ones.
    let known = records.imported_totals().find(|totals| totals.origin == origin);
    let names = known.map(|totals| totals.names.clone()).unwrap_or_default();
    records.put(Record::Totals(Totals { origin, names, ..save.totals }.sorted()));
}
