//! Draws the state and emits actions. There are no rules and no strategy here.

mod app;
mod board;
mod chart;
mod coach_card;
mod controls;
mod effects;
mod keys;
mod move_field;
mod move_list;
mod panels;
mod picker;
mod score;
mod status_bar;
mod tile;
mod wiring;

use app::{App, AppProps};

use crate::browser::Handover;

/// Replaces the plain HTML board with the running game.
pub fn run_page() {
    if let Some(root) = Handover::root() {
        let props = AppProps { handover: Handover::read() };
        yew::Renderer::<App>::with_root_and_props(root, props).render();
    }
}
