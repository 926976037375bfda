//! Telling the player what came of saving a backup, or of restoring one.

use crate::coach::ladder::Rating;
use crate::protocol::Msg;
use crate::records::{Arrivals, Restored};
use crate::store::common::Notices;
use crate::store::say;

/// A page cannot see whether a download ends well, so this claims only that it was asked for.
pub fn report_download(games: Option<usize>, notices: &mut Notices) {
    notices.replace(games.map_or_else(say::backup_failed, say::backup_offered));
}

pub fn report_restore(
    Restored { changes, arrivals, damaged_lines }: &Restored,
    notices: &mut Notices,
) {
    notices.add(match (changes.is_empty(), damaged_lines.is_empty()) {
        (true, true) => say::restored_nothing(),
        (true, false) => say::restored_nothing_else(),
        (false, _) => say::restored(),
    });
    for news in describe(arrivals) {
        notices.add(news);
    }
    if let Some(&first) = damaged_lines.first() {
        notices.add(say::backup_damaged(damaged_lines.len(), first));
    }
}

fn describe(arrivals: &Arrivals) -> Vec<Msg> {
    let line = |count: usize, say: fn(usize) -> Msg| (count > 0).then(|| say(count));
    let lines = [
        line(arrivals.players.len(), say::restored_players),
        line(arrivals.games, say::restored_games),
        line(arrivals.results, say::restored_results),
        line(arrivals.puzzles, say::restored_puzzles),
        line(arrivals.dailies, say::restored_dailies),
        line(arrivals.stars, say::restored_stars),
        arrivals.step.map(|step| say::restored_level(usize::from(step) + 1, Rating::STEPS.into())),
    ];
    lines.into_iter().flatten().collect()
}
