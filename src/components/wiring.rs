//! How components reach the store.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::focus;
use crate::store::{Action, State};

/// One version of the state. Versions are compared by address, which is cheap and never wrong:
/// each action makes a new one.
#[derive(Clone)]
pub struct Snapshot(pub Rc<State>);

impl Reducible for Snapshot {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = State::clone(&self.0);
        state.apply(action);
        Rc::new(Self(Rc::new(state)))
    }
}

/// The state to draw, and the way to change it.
#[derive(Clone)]
pub struct Store {
    state: Rc<State>,
    handle: UseReducerHandle<Snapshot>,
}

impl Store {
    pub fn new(handle: UseReducerHandle<Snapshot>) -> Self {
        Self { state: handle.0.clone(), handle }
    }

    /// The state as it is now, for event handlers. Quick typing can get ahead of what is drawn.
    pub fn latest(&self) -> Rc<State> {
        self.handle.0.clone()
    }

    pub fn dispatch(&self, action: Action) {
        self.handle.dispatch(action);
    }

    /// A callback that turns its argument into an action.
    pub fn callback<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        let dispatcher = self.handle.dispatcher();
        Callback::from(move |input: T| dispatcher.dispatch(action(input)))
    }

    /// A click handler that always dispatches `action`.
    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.callback(move |_| action.clone())
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// The props of a component that draws straight from the store.
#[derive(PartialEq, Properties)]
pub struct StoreProps {
    pub store: Store,
}

/// `onclick`, after scrolling to the board: on a phone, a button far below it may change it.
pub fn revealing_board(onclick: Callback<MouseEvent>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        focus::reveal("#status");
        onclick.emit(event);
    })
}

/// A button. Its label is its key, so Yew never turns a focused button into a different one.
pub fn button(label: &str, class: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button key={label} type="button" {class} {onclick}>{ label }</button> }
}
