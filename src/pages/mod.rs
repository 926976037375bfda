//! `App`, and the pages and dialogs. Each takes the store, and hands facts to the components.

mod app;
mod certificate;
mod class;
mod frame;
mod friend_dialog;
mod friend_questions;
mod history;
mod join_dialog;
mod learn;
mod menu_dialog;
mod paste_dialog;
mod play;
mod players_dialog;
mod progress;
mod puzzles;
mod record_tools;
mod remote_friend;
mod room_dialog;
mod same_person_dialog;
mod setup_dialog;
mod share_dialog;
mod stars_dialogs;
mod study_dialog;
mod two_people;
mod worksheet;

use yew::prelude::*;

use crate::browser::boot;
use crate::hooks::Store;

/// The props of every page and dialog.
#[derive(PartialEq, Properties)]
pub struct StoreProps {
    pub store: Store,
}

/// Replaces the plain HTML board with the running game.
pub fn run_page() {
    yew::Renderer::<app::App>::with_root(boot::root()).render();
}
