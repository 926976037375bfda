//! How the rest of the page shows that a friend is waiting.

use crate::protocol::Msg;
use crate::store::friends::{self, FriendRow};
use crate::store::{Activity, State, say};

/// How many friends are waiting for the player.
pub fn waiting_count(state: &State) -> usize {
    state.records().friends().filter(|friend| friend.is_waiting()).count()
}

/// The first of them whose game is not in view.
pub fn waiting_friend(state: &State) -> Option<FriendRow> {
    let is_in_view = state.navigation.is_showing(Activity::Game);
    state.friends.waiting_elsewhere(is_in_view, state.records())
}

/// The tab's title. It starts with how things stand in a friend's game, if there is one.
pub fn title(state: &State) -> Vec<Msg> {
    let on_board = state.friends.on_board(state.records());
    let news = match (state.friends.waiting_elsewhere(true, state.records()), on_board) {
        (Some(row), _) => say::waiting_title(waiting_count(state), say::is_waiting(row.name)),
        (None, Some(friend)) => friends::summary(friend),
        (None, None) => return vec![say::app_title()],
    };
    vec![news, say::app_name()]
}
