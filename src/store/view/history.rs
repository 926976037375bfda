//! The History place: every game, the latest first, and the copy of all records.

use super::{Button, Page, Section};
use crate::games::Outcome;
use crate::store::records::{Finish, GameRecord, Library};
use crate::store::{Intent, Place, State, say};

/// How many games are listed at first, and for each press of More.
const PAGE_LENGTH: usize = 50;

impl State {
    pub(super) fn history_page(&self) -> Page {
        let listed = PAGE_LENGTH * (self.browsing.more + 1);
        let mut rows = Vec::new();
        for record in self.library.latest_games(listed, &self.browsing.deleted) {
            rows.extend(row(record));
        }
        let total = self.library.history_len();
        let mut games = Section::new("games", rows);
        games.notes.extend(games.buttons.is_empty().then(say::no_games));
        games.notes.extend((total >= Library::MOST_GAMES).then(|| say::history_full(total)));

        let mut sections = vec![games];
        if total > listed {
            sections.push(Section::new(
                "rows",
                vec![Button::with_icon("down", say::more(), Intent::More)],
            ));
        }
        let reset =
            if self.browsing.before_reset.is_some() { say::unreset() } else { say::reset() };
        let copies = vec![
            Button::with_icon("save", say::save_copy(), Intent::SaveCopy),
            Button::with_icon("restore", say::restore(), Intent::Restore),
            Button::with_icon("again", reset, Intent::ResetScore),
        ];
        // Above the games, as there may be thousands of those.
        sections.insert(0, Section::new("toolbar", copies).note(say::copies_about()));
        Page { id: "history", title: say::place_name(Place::History), sections }
    }
}

/// A game, and beside it the button that deletes it or brings it back.
fn row(record: &GameRecord) -> [Button; 2] {
    let (key, setup) = (record.key(), record.setup);
    let title =
        say::pairing(say::board_name(setup.kind), say::opponent_on(setup.opponent, setup.kind));
    let [mut game, mut side] = match record.game() {
        Some(game) => {
            let (result, look) = match (record.outcome, setup.player()) {
                (None, _) => (say::unfinished(), "next"),
                (Some(Outcome::Won(mark)), None) => (say::side_won(mark), ""),
                (Some(outcome), _) => (say::result(Finish::of(outcome, setup.you)), ""),
            };
            let open = Button::new(title, Intent::Resume(key.clone())).look(look);
            let delete = Button::with_icon("delete", say::delete(), Intent::Delete(key.clone()));
            [open.picture(game).detail(result).detail(say::date(record.day)), delete.look("bare")]
        }
        None => [
            Button::new(say::deleted(), Intent::Undelete(key.clone())).look("gone"),
            Button::with_icon("undo", say::undelete(), Intent::Undelete(key.clone())).look("bare"),
        ],
    };
    side.key = format!("{key} side");
    game.key = key;
    [game, side]
}
