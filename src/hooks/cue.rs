//! Doing something once, each time that the state asks for it.

use yew::prelude::*;

use crate::store::Cue;

/// Calls `act` after each render in which the cue is a new one.
#[hook]
pub fn use_cue<T, F>(cue: &Cue<T>, act: F)
where
    T: Clone + PartialEq + 'static,
    F: FnOnce(T) + 'static,
{
    use_effect_with(cue.clone(), |cue| {
        if let Some(value) = cue.value() {
            act(value.clone());
        }
    });
}
