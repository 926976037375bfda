//! Backups: offering one, and telling the player what came of saving or restoring one.

use crate::coach::ladder::PuzzleLevel;
use crate::protocol::Msg;
use crate::records::{Arrivals, BackupScope, Record, Records, Restored, Setting};
use crate::store::common::{Common, Notices};
use crate::store::{Suggestion, say};

/// A backup is offered once a device has this many games, puzzles, stars and lines of studies.
const MUCH_TO_LOSE: usize = 30;
/// And then not again for this long, whether or not the player took it.
const DAYS_BETWEEN_OFFERS: u32 = 30;

/// The scope of a backup that leaves nobody out.
pub fn whole_device(records: &Records) -> BackupScope {
    let is_alone =
        records.all_players().iter().all(|it| records.is_current(it.id) || it.is_unused());
    if is_alone { BackupScope::Player } else { BackupScope::Everyone }
}

/// Offers a backup, if there is much to lose and none is recent. Call it at a calm moment.
pub fn offer_backup(common: &mut Common) {
    let last: Option<u32> = common.records.setting(Setting::LastBackup).parse().ok();
    let is_recent = last.is_some_and(|day| day.abs_diff(common.now.today.0) < DAYS_BETWEEN_OFFERS);
    let worth = |(_, record): (_, &Record)| match *record {
        Record::Game(_) | Record::Puzzle(_) | Record::StudyLine(_) => 1,
        Record::Stars(_, stars) => stars as usize,
        _ => 0,
    };
    // While nothing is being saved, the warning about that offers a backup already.
    if is_recent || common.records.is_unsaved() {
        return;
    }
    if common.records.all().map(worth).sum::<usize>() >= MUCH_TO_LOSE {
        let button = Suggestion::SaveBackup(whole_device(&common.records));
        common.notices.set_offer(say::backup_due(), button);
        note_backup(common);
    }
}

/// Puts off the next offer.
pub(super) fn note_backup(common: &mut Common) {
    common.records.set_setting(Setting::LastBackup, &common.now.today.0.to_string());
}

/// A page cannot see whether a download ends well, so this claims only that it was asked for.
pub(super) fn report_download(games: Option<usize>, notices: &mut Notices) {
    notices.replace(games.map_or_else(say::backup_failed, say::backup_offered));
}

pub fn report_restore(Restored { changes, arrivals, problems }: &Restored, common: &mut Common) {
    let headline = match (changes.is_empty(), problems.is_empty()) {
        (true, true) => say::restored_nothing(),
        (true, false) => say::restored_nothing_else(),
        (false, _) => say::restored(),
    };
    for news in [vec![headline], describe(arrivals), problems.clone()].concat() {
        common.notices.add(news);
    }
    // Whoever restores a backup has one.
    if !changes.is_empty() {
        note_backup(common);
    }
}

fn describe(arrivals: &Arrivals) -> Vec<Msg> {
    let line = |count: usize, say: fn(usize) -> Msg| (count > 0).then(|| say(count));
    let lines = [
        line(arrivals.players.concat().len(), say::restored_players),
        line(arrivals.games, say::restored_games),
        line(arrivals.results, say::restored_results),
        line(arrivals.puzzles, say::restored_puzzles),
        line(arrivals.dailies, say::restored_dailies),
        line(arrivals.stars, say::restored_stars),
        arrivals
            .step
            .map(|step| say::restored_level(usize::from(step) + 1, PuzzleLevel::STEPS.into())),
    ];
    lines.into_iter().flatten().collect()
}
