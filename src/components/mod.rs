//! Draws a `View` and emits `Intent`s. There are no rules and no policy here.
//!
//! Only the parts that gain from being skipped when they have not changed are components. The
//! rest are plain functions, as each component adds some hundreds of bytes to the page.

mod app;
mod board;
mod button;
mod digits;
mod drawing;
mod keys;
mod page;
mod runtime;
mod squares;
mod status_bar;
mod strip;
mod tile;
mod ui;
mod values;

use app::{App, AppProps};
use runtime::Runtime;

use crate::browser::Handover;

/// Replaces the plain HTML board with the running game.
pub fn run_page() {
    Runtime::start(|runtime| {
        if let Some(root) = Handover::root() {
            yew::Renderer::<App>::with_root_and_props(root, AppProps { runtime }).render();
        }
    });
}
