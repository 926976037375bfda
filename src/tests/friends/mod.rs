//! Games with friends on other devices, by link and over a model of the relay.

mod links;
mod list;
mod model;
mod playing;
mod relay;
mod seats;
mod trust;
mod upgrade;
mod world;

use world::{BLUE, GREEN, RED, World};

use super::{Memory, Tab, english};
use crate::records::friend::Friend;
use crate::records::{Name, Opponent, Setup};
use crate::store::friends::{self, FriendsIntent};
use crate::store::game::Change;
use crate::store::{Intent, selectors};

/// X wins along the top row.
const X_WINS: [usize; 5] = [1, 4, 2, 5, 3];

impl Tab {
    /// The friend whose game is on the board.
    fn friend(&self) -> &Friend {
        self.state.friends.on_board(self.state.records()).unwrap()
    }

    fn tell(&mut self, intent: FriendsIntent) {
        self.intend(Intent::Friends(intent));
    }

    /// Presses Share, and returns the link.
    fn share(&mut self) -> String {
        self.press("Share");
        self.link()
    }

    fn join(&mut self, link: &str, name: &str) {
        self.follow(link);
        self.tell(FriendsIntent::Join(Name::new(name)));
    }

    /// Opens the chooser, makes these changes and presses its button.
    fn choose(&mut self, changes: impl IntoIterator<Item = Change>) {
        let mut draft = self.draft();
        changes.into_iter().for_each(|change| draft.apply(change));
        self.intend(draft.start());
    }

    fn invite(&mut self, name: &str) -> String {
        let setup = Setup { opponent: Opponent::Remote, ..Setup::default() };
        self.tell(FriendsIntent::Invite(setup, Name::new(name)));
        self.share()
    }

    fn title(&self) -> String {
        english(&selectors::title(&self.state))
    }

    /// The list of friends, each as `Blue yours Your turn.`
    fn friend_list(&self) -> Vec<String> {
        let rows = friends::rows(&self.state.common).into_iter();
        rows.map(|it| format!("{} {} {}", english(&[it.name]), it.turn, english(&[it.summary])))
            .collect()
    }

    /// Presses the first row of that list.
    fn open_friend(&mut self) {
        self.tell(FriendsIntent::Open(friends::rows(&self.state.common)[0].topic));
    }

    fn waiting(&self) -> usize {
        selectors::waiting_count(&self.state)
    }

    fn offers(&self, label: &str) -> bool {
        self.suggestions().iter().any(|it| it == label)
    }
}
