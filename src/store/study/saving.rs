//! From a study to the records of its lines, and back.

use super::Study;
use crate::games::Game;
use crate::records::{Record, Records, StudyLine};
use crate::store::MoveList;

impl Study {
    /// The study with this id, as it was last left. It is `None` if all its lines are deleted.
    pub fn stored(id: u32, records: &Records) -> Option<Self> {
        let mut lines = records.study_lines(id);
        lines.retain(|line| !line.is_deleted());
        Self::of_lines(&lines)
    }

    /// What a deleted study had at the moment that it was deleted.
    pub fn deleted(id: u32, records: &Records) -> Option<Self> {
        let mut lines = records.study_lines(id);
        let last = lines.iter().map(|line| line.timestamp).max()?;
        let is_deleted = lines.iter().all(|line| line.is_deleted());
        lines.retain(|line| is_deleted && line.timestamp == last);
        Self::of_lines(&lines)
    }

    fn of_lines(lines: &[&StudyLine]) -> Option<Self> {
        let latest = lines.iter().max_by_key(|line| line.timestamp)?;
        let first = MoveList::whole(lines[0].game.clone());
        let mut study = Self::new(latest.study, first, latest.shows_values);
        study.add_lines(lines.iter().map(|line| &line.game));
        study.follow(latest.game.clone());
        study.moves.jump(latest.shown);
        Some(study)
    }

    /// Adds lines, and stays at the same move.
    fn add_lines<'a>(&mut self, lines: impl Iterator<Item = &'a Game>) {
        let (followed, shown) = (self.moves.game.clone(), self.moves.shown);
        for line in lines.cloned().chain([followed]) {
            self.follow(line);
        }
        self.moves.jump(shown);
    }

    /// Takes in what its records have that it lacks, and drops any variation that was deleted
    /// elsewhere.
    pub(super) fn catch_up(&mut self, records: &Records) {
        let stored = records.study_lines(self.id);
        let is_deleted = |game: &Game| stored.iter().any(|it| it.is_deleted() && it.game == *game);
        self.retain_variations(|game| !is_deleted(game));
        let live = stored.iter().filter(|line| !line.is_deleted());
        self.add_lines(live.map(|line| &line.game));
    }

    /// Stores how it differs from `old_lines`, and the place that is shown. Any other line is left
    /// alone, as another tab may have changed it.
    pub fn save(&self, old_lines: &[Game], records: &mut Records, seconds: u32) {
        let new_lines = self.lines().iter().filter(|&line| !old_lines.contains(line));
        for line in new_lines {
            self.save_line(line, records, seconds);
            records.set_lines_deleted(self.id, std::slice::from_ref(line), false, seconds);
        }
        for old in old_lines.iter().filter(|&old| !self.lines().contains(old)) {
            if self.has_line(old) {
                records.remove(&StudyLine::key_of(self.id, old)); // it has only grown
            } else {
                records.set_lines_deleted(self.id, std::slice::from_ref(old), true, seconds);
            }
        }
        self.save_line(&self.moves.game, records, seconds);
    }

    fn save_line(&self, game: &Game, records: &mut Records, seconds: u32) {
        // Stepping through a line that another tab has deleted must not look like a later deletion.
        let old = records.study_line(self.id, game);
        let timestamp = old.filter(|old| old.is_deleted()).map(|old| old.timestamp);
        records.put(Record::StudyLine(StudyLine {
            study: self.id,
            game: game.clone(),
            rank: self.lines().iter().position(|line| line == game).unwrap_or(0),
            shown: self.moves.shown.min(game.len()),
            shows_values: self.shows_values,
            deletions: old.map(|old| old.deletions).unwrap_or_default(),
            timestamp: timestamp.unwrap_or(records.next_timestamp(seconds)),
        }));
    }

    /// The variation that was deleted last, and is not part of any line that is left.
    pub fn deleted_variation(&self, records: &Records) -> Option<Game> {
        let lines = records.study_lines(self.id).into_iter();
        let deleted = lines.filter(|line| line.is_deleted() && !self.has_line(&line.game));
        Some(deleted.max_by_key(|line| line.timestamp)?.game.clone())
    }
}

/// The player's studies, the latest first.
pub fn studies(records: &Records) -> Vec<Study> {
    records.study_ids().into_iter().filter_map(|id| Study::stored(id, records)).collect()
}

pub fn deleted_studies(records: &Records) -> Vec<Study> {
    records.study_ids().into_iter().filter_map(|id| Study::deleted(id, records)).collect()
}
