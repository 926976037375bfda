//! Connects the plain Rust store to `use_reducer`.

use std::rc::Rc;

use yew::prelude::*;

use super::address::take_link;
use crate::browser::storage::WebStorage;
use crate::browser::{address, clock, device};
use crate::persistence::Persistence;
use crate::store::{Action, Event, Intent, Moment, State};

/// A handle that derefs to [`State`]. Read it through a feature, as in `store.game.current()`, or
/// through a selector, as in `selectors::tiles(store)`. To change it,
/// dispatch an [`Intent`] or an [`Event`].
pub type Store = UseReducerHandle<State>;

/// An action, with the time and the random seed that the reducer may use. Make one with `into()`.
pub struct TimedAction(Action, Moment);

impl<T: Into<Action>> From<T> for TimedAction {
    fn from(action: T) -> Self {
        Self(action.into(), clock::now())
    }
}

impl Reducible for State {
    type Action = TimedAction;

    fn reduce(self: Rc<Self>, TimedAction(action, now): TimedAction) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.apply(action, now);
        Rc::new(next)
    }
}

/// The first state: what was saved, and then any link in the address.
pub fn load_state(persistence: &mut Persistence<WebStorage>) -> State {
    let mut state = persistence.load(clock::now(), device::describe());
    if let Some(link) = take_link(address::depth()) {
        state.apply(Event::Link { link, is_pasted: false }.into(), clock::now());
    }
    state
}

/// A callback that dispatches an intent. `reform` turns it into the callback for one button.
#[hook]
pub fn use_on_intent(store: &Store) -> Callback<Intent> {
    use_callback(store.dispatcher(), |intent: Intent, store| store.dispatch(intent.into()))
}
