//! Saying what came of Save a copy and of Restore.

use crate::coach::ladder::Rating;
use crate::protocol::Msg;
use crate::records::{Arrivals, Restored};
use crate::store::{Page, State, say};

impl State {
    /// A page cannot see whether a download ends well, so this claims only that it was asked for.
    pub(super) fn report_copy(&mut self, games: Option<usize>) {
        self.notices.replace(games.map_or_else(say::copy_failed, say::copy_offered));
    }

    pub(super) fn report_restore(&mut self, restored: Result<Restored, Msg>) {
        self.notices.clear();
        let Restored { changes, arrivals, damaged_lines } = match restored {
            Ok(restored) => restored,
            Err(why) => return self.notices.set_refusal(Some(why)),
        };
        match (changes.is_empty(), damaged_lines.is_empty()) {
            (true, true) => self.notices.add(say::restored_nothing()),
            (true, false) => self.notices.add(say::restored_nothing_else()),
            (false, _) => self.notices.add(say::restored()),
        }
        for news in describe(&arrivals) {
            self.notices.add(news);
        }
        if let Some(&first) = damaged_lines.first() {
            self.notices.add(say::copy_damaged(damaged_lines.len(), first));
        }
        self.take_in(changes);
        self.catch_up();
        // Someone who moves to a new device wants to be themselves. A teacher who gathers a class
        // does not want to become a pupil.
        let is_new_device =
            self.records.is_blank() && self.records.current_player().name.given().is_none();
        if let [id] = arrivals.players[..]
            && is_new_device
            && self.navigation.page() != Page::Class
        {
            self.sessions.ask_for_player(id);
        } else if let [id] = arrivals.owners[..]
            && let Some(owner) = self.records.player(id).filter(|_| id != self.records.owner())
        {
            self.notices.add(say::restored_for(say::player_name(&owner)));
        }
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
