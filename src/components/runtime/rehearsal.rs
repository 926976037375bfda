//! A first move that nobody sees. A browser compiles each wasm function when it is first called,
//! and a player's first tap would otherwise wait for some fifty of them.

use crate::browser::{now, storage};
use crate::formats::Keeper;
use crate::store::{Action, Intent};

/// Plays and saves a move in a game of its own, which has no storage behind it.
pub fn rehearse() {
    // Leaked, as the page has no other use for the code that would drop them.
    let (keeper, state) =
        Box::leak(Box::new(Keeper::open(storage::nowhere(), storage::nowhere(), now())));
    state.apply(Action::Intent(Intent::Digit(5)), now());
    keeper.save(state);
}
