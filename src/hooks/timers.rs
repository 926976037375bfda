//! Timers.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::Store;
use crate::store::Event;
use crate::store::common::TimerKind;

/// Runs the timers that the state has started.
#[hook]
pub fn use_timers(store: &Store) {
    use_timer(store, TimerKind::Reply);
    use_timer(store, TimerKind::Judgement);
    use_timer(store, TimerKind::Digit);
    use_timer(store, TimerKind::Scene);
    use_timer(store, TimerKind::Subscription);
    use_timer(store, TimerKind::Post);
    use_timer(store, TimerKind::Reminder);
}

#[hook]
fn use_timer(store: &Store, kind: TimerKind) {
    let dispatcher = store.dispatcher();
    use_effect_with(store.common.timers.get(kind), |timer| {
        let timeout = timer.map(|timer| {
            Timeout::new(timer.milliseconds, move || {
                dispatcher.dispatch(Event::TimerFired(timer).into())
            })
        });
        || drop(timeout)
    });
}

/// Whether this long has passed since the component was first rendered.
#[hook]
pub fn use_timeout(milliseconds: u32) -> bool {
    let has_passed = use_state(|| false);
    let setter = has_passed.setter();
    use_effect_with(milliseconds, |&milliseconds| {
        let timeout = Timeout::new(milliseconds, move || setter.set(true));
        || drop(timeout)
    });
    *has_passed
}

/// The latest `value` that has stayed the same for this long. At first there is none.
#[hook]
pub fn use_settled<T: Clone + PartialEq + 'static>(value: T, milliseconds: u32) -> Option<T> {
    let settled = use_state_eq(|| None);
    let setter = settled.setter();
    use_effect_with(value, move |value| {
        let value = value.clone();
        let timeout = Timeout::new(milliseconds, move || setter.set(Some(value)));
        || drop(timeout)
    });
    (*settled).clone()
}
