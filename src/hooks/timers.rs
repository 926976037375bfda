//! Timers.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::Store;
use crate::store::{Alarm, Event};

/// Runs the timers that the state has started.
#[hook]
pub fn use_timers(store: &Store) {
    use_alarm(store, Alarm::Reply);
    use_alarm(store, Alarm::Digit);
    use_alarm(store, Alarm::Scene);
    use_alarm(store, Alarm::Subscription);
    use_alarm(store, Alarm::Post);
}

#[hook]
fn use_alarm(store: &Store, alarm: Alarm) {
    let dispatcher = store.dispatcher();
    use_effect_with(store.timers().get(alarm), |timer| {
        let timeout = timer.map(|timer| {
            Timeout::new(timer.milliseconds, move || dispatcher.dispatch(Event::Rang(timer).into()))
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
