//! What is kept of the study board: each line of each study, and a position that is half set up.

use std::cmp::Reverse;

use super::{Flag, Key, Record, Records, hash_moves};
use crate::games::{Arrangement, Game};

pub(super) const POSITION_KEY: &str = "position";

/// A study's main line, or one of its variations, from the first move. Each has its own record, so
/// two tabs or devices can add to one study, and a variation that was deleted can be brought back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyLine {
    /// The id that its study's lines share.
    pub study: u32,
    pub game: Game,
    /// Its place among them. The main line's is 0.
    pub rank: usize,
    /// How many of its moves were on the board. A study opens as its latest line was left.
    pub shown: usize,
    pub shows_values: bool,
    pub deletions: Flag,
    pub timestamp: u32,
}

impl StudyLine {
    pub fn key_of(study: u32, game: &Game) -> Key {
        format!("line {study} {}", hash_moves(game.moves()))
    }

    pub const fn is_deleted(&self) -> bool {
        self.deletions.is_on()
    }
}

impl Records {
    fn lines_under(&self, prefix: &str) -> impl Iterator<Item = &StudyLine> + use<'_> {
        self.with_prefix(prefix).filter_map(|record| match record {
            Record::StudyLine(line) => Some(line),
            _ => None,
        })
    }

    /// The lines of one study in order, including any that were deleted.
    pub fn study_lines(&self, study: u32) -> Vec<&StudyLine> {
        let mut lines = Vec::from_iter(self.lines_under(&format!("line {study} ")));
        lines.sort_by_key(|line| (line.rank, Reverse(line.timestamp)));
        lines
    }

    /// The id of every study, the latest first.
    pub fn study_ids(&self) -> Vec<u32> {
        let lines = Vec::from_iter(self.lines_under("line "));
        let mut studies = Vec::from_iter(lines.chunk_by(|one, next| one.study == next.study));
        studies.sort_by_key(|lines| Reverse(lines.iter().map(|line| line.timestamp).max()));
        studies.into_iter().map(|lines| lines[0].study).collect()
    }

    pub fn study_line(&self, study: u32, game: &Game) -> Option<&StudyLine> {
        match self.get(&StudyLine::key_of(study, game))? {
            Record::StudyLine(line) => Some(line),
            _ => None,
        }
    }

    /// Deletes some of a study's lines, or brings them back. They all get one timestamp, which
    /// tells a study that was deleted whole from the variations that went before it.
    pub fn set_lines_deleted(&mut self, study: u32, games: &[Game], is_on: bool, seconds: u32) {
        let timestamp = self.next_timestamp(seconds);
        for game in games {
            if let Some(line) = self.study_line(study, game).cloned() {
                let deletions = line.deletions.turned(is_on);
                self.put(Record::StudyLine(StudyLine { deletions, timestamp, ..line }));
            }
        }
    }

    /// The marks as the player last left them in the editor.
    pub fn position(&self) -> Option<&Arrangement> {
        match self.get(POSITION_KEY)? {
            Record::Position { arrangement, .. } => Some(arrangement),
            _ => None,
        }
    }
}
