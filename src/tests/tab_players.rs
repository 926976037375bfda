//! What a test can do with a tab's players.

use super::{Tab, english};
use crate::formats::link;
use crate::records::{Player, Sender};
use crate::store::history::HistoryIntent;
use crate::store::players::{PlayersIntent, Question, link_to_pupils};
use crate::store::{Dialog, Event, Intent, say};

impl Tab {
    /// Answers "Is this you?".
    pub fn say_same(&mut self, is_same: bool) {
        assert_eq!(self.state.navigation.dialog(), Some(Dialog::SamePerson));
        let question = Question::first(self.state.records()).unwrap();
        self.intend(Intent::Players(PlayersIntent::Answer { question, is_same }));
    }

    pub fn add_player(&mut self, name: &str) {
        self.intend(Intent::Players(PlayersIntent::Add(name.into())));
    }

    pub fn rename(&mut self, name: &str) {
        self.intend(Intent::Players(PlayersIntent::Rename(name.into())));
    }

    /// What the page calls each player who is here, in order.
    pub fn players(&self) -> Vec<String> {
        let players = self.state.records().players();
        let mut names = Vec::from_iter(players.iter().map(|it| english(&[say::player_name(it)])));
        names.sort();
        names
    }

    #[track_caller]
    pub fn player(&self, name: &str) -> Player {
        let mut players = self.state.records().players().into_iter();
        let found = players.find(|it| english(&[say::player_name(it)]) == name);
        found.unwrap_or_else(|| panic!("no {name} in {:?}", self.players()))
    }

    /// Presses a card under "Who is playing?".
    #[track_caller]
    pub fn switch_to(&mut self, name: &str) {
        self.intend(Intent::Players(PlayersIntent::Switch(self.player(name).id)));
    }

    /// The rows of Class, each as a name and a total of stars.
    pub fn class(&self) -> Vec<String> {
        let records = self.state.records();
        let row = |it: &Player| {
            format!("{} {}", english(&[say::player_name(it)]), records.total_stars_of(it))
        };
        let mut rows = Vec::from_iter(records.class().iter().map(row));
        rows.sort();
        rows
    }

    /// The link that Hand in gives.
    pub fn stars_link(&self) -> String {
        self.link_from(Sender::Tablet)
    }

    pub fn link_from(&self, sender: Sender) -> String {
        let records = self.state.records();
        let ids = Vec::from_iter(records.class().iter().map(|player| player.id));
        link::write(&link_to_pupils(&ids, sender, records).unwrap())
    }

    /// Earns three stars in the lesson Block, which must be on the board at its start.
    pub fn do_block_lesson(&mut self) {
        self.press("My turn");
        for square in [9, 8, 7, 2, 7] {
            self.play(&[square]);
            self.press("Next");
        }
    }

    /// Presses Save a copy and clear, and gives the backup that the browser took.
    pub fn make_room(&mut self) -> String {
        self.intend(Intent::History(HistoryIntent::MakeRoom));
        let backup = self.backup(*self.state.common.effects.download_backup.value().unwrap());
        self.send(Event::BackupOffered(Some(0)));
        backup
    }
}
