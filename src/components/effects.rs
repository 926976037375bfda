//! The hooks that connect the store to the world outside it.

use std::rc::Rc;

use web_sys::Node;
use yew::prelude::*;

use super::board::TAB_STOP;
use super::wiring::{Snapshot, Store};
use crate::browser::{Handover, Job, Storage, address, focus, seed};
use crate::store::{Action, State};

/// The store, opened from the save, then the link in the address, then any early tap.
#[hook]
pub fn use_store(handover: &Handover) -> Store {
    let tapped = handover.tapped;
    Store::new(use_reducer(move || {
        let mut state = State::new(Storage::load(), seed() as u32);
        if let Some(fragment) = address::take_fragment() {
            state.apply(Action::OpenLink(fragment));
        }
        // The tap was aimed at the plain page's empty board, and must land on no other.
        let position = state.position();
        if let Some(Ok(square)) = tapped.map(|number| position.rules().square(number))
            && position == State::default().position()
        {
            state.apply(Action::Play(square));
        }
        Snapshot(Rc::new(state))
    }))
}

/// Does the task that the state is waiting for, and cancels it when the state moves on.
#[hook]
pub fn use_tasks(store: &Store) {
    let store = store.clone();
    use_effect_with(store.task(), move |task| {
        let job = task.map(|task| Job::start(task, Box::new(move |action| store.dispatch(action))));
        move || drop(job)
    });
}

/// Saves after every change, and listens for other tabs' results and for pasted links.
#[hook]
pub fn use_outside_world(store: &Store) {
    let storage = use_memo((), |()| Storage::default());
    use_effect_with(store.save(), {
        let (store, storage) = (store.clone(), storage.clone());
        move |save| {
            for notice in storage.store(save.clone()) {
                store.dispatch(Action::Notify(notice));
            }
        }
    });
    let (on_record, on_link) = (store.callback(Action::Merge), store.callback(Action::OpenLink));
    use_effect_with((), move |()| {
        let listeners = (
            storage.watch(move |record| on_record.emit(record)),
            address::watch(move |fragment| on_link.emit(fragment)),
        );
        move || drop(listeners)
    });
}

/// Puts the focus in the game at the start, and on the board whenever the focused control goes
/// away. The callback must hear every `focusin`.
#[hook]
pub fn use_focus_keeper(handover: &Handover) -> Callback<FocusEvent> {
    let focused = use_mut_ref(|| None::<Node>);
    let earlier = handover.focused.clone();
    use_effect_with((), move |()| match earlier {
        Some(id) => focus::quietly_on(&format!("#{id}")),
        None if focus::is_embedded() => {}
        None => focus::quietly_on("main"),
    });
    use_effect({
        let focused = focused.clone();
        move || {
            let gone = focused.borrow_mut().take_if(|node| !node.is_connected());
            if gone.is_some() && focus::is_nowhere() {
                focus::on(TAB_STOP);
            }
        }
    });
    Callback::from(move |event: FocusEvent| {
        drop(focused.replace(Some(event.target_unchecked_into())))
    })
}
