//! Making a backup from storage, and restoring backups into it.

use super::{Persistence, Storage, legacy};
use crate::formats::backup;
use crate::protocol::Msg;
use crate::records::{BackupScope, Changes, HistoryFull, Key, Records};
use crate::records::{RestoreFor, Restored, Stored};
use crate::store::say;

/// A file that the player has chosen to restore.
pub struct BackupFile {
    pub name: String,
    /// Its text, or why it could not be read.
    pub text: Result<String, Msg>,
}

impl<S: Storage> Persistence<S> {
    /// The text of a backup, and how many games are in it.
    pub fn backup(&self, records: &Records, scope: BackupScope) -> (String, usize) {
        let (latest, damaged) = self.read_latest(records);
        backup::write(&latest, scope, &damaged)
    }

    /// Merges every file that can be read into storage, or else changes nothing and gives the
    /// reasons. `Event::Restored` then tells the state.
    pub fn restore(
        &self,
        records: &Records,
        files: &[BackupFile],
        purpose: RestoreFor,
    ) -> Result<Restored, Vec<Msg>> {
        let (mut latest, _) = self.read_latest(records);
        let (mut backups, mut problems) = (Vec::new(), Vec::new());
        for BackupFile { name, text } in files {
            let mut report = |why: Msg| {
                problems.push(if files.len() > 1 { say::in_file(name, why) } else { why });
            };
            match text.clone().and_then(|text| read_backup(&text)) {
                Ok(backup::Contents { mut records, damaged_lines }) => {
                    if let Some(&first) = damaged_lines.first() {
                        report(say::backup_damaged(damaged_lines.len(), first));
                    }
                    legacy::identify(&mut records, &latest);
                    backups.push(records);
                }
                Err(why) => report(why),
            }
        }
        if backups.is_empty() {
            return Err(problems);
        }

        let changes_before = latest.change_count();
        let arrivals = latest
            .restore(backups, purpose)
            .map_err(|HistoryFull| vec![say::backup_too_many(Records::MOST_GAMES)])?;
        let changes =
            self.write_all(&latest, changes_before).ok_or_else(|| vec![say::backup_no_room()])?;
        Ok(Restored { changes, arrivals, problems })
    }

    /// `records` with any changes of other tabs, and the stored lines that cannot be read.
    fn read_latest(&self, records: &Records) -> (Records, Vec<String>) {
        let (mut latest, changes) = (records.clone(), self.read(self.shared.keys()));
        let damaged = changes.iter().filter(|(_, found)| matches!(found, Stored::Damaged(_)));
        let damaged = damaged
            .filter_map(|(key, _)| Some(format!("{key} {}", self.shared.text(key)?)))
            .collect();
        latest.load(changes);
        (latest, damaged)
    }

    /// Writes all the changes after the first `count`, or none of them.
    fn write_all(&self, records: &Records, count: usize) -> Option<Changes> {
        let mut keys: Vec<&Key> = records.changes_after(count).collect();
        keys.sort_by_key(|key| records.get_by_full_key(key).is_none());
        let mut written = Vec::new();
        for &key in &keys {
            written.push((key, self.shared.text(key)));
            if !self.shared.write(key, records.get_by_full_key(key)) {
                for (key, text) in written.into_iter().rev() {
                    self.shared.set_text(key, text.as_deref());
                }
                return None;
            }
        }
        let found = |key: &Key| {
            records.get_by_full_key(key).cloned().map_or(Stored::Nothing, Stored::Record)
        };
        Some(keys.into_iter().map(|key| (key.clone(), found(key))).collect())
    }
}

/// Reads a backup from this release or from any earlier one.
pub fn read_backup(text: &str) -> Result<backup::Contents, Msg> {
    backup::parse(text, legacy::backup_upgrader(text))
}
