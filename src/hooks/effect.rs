//! Doing something once, each time that the state asks for it.

use yew::prelude::*;

use crate::store::common::Effect;

/// Calls `act` after each render in which the store has triggered the effect again.
#[hook]
pub fn use_store_effect<T, F>(effect: &Effect<T>, act: F)
where
    T: Clone + PartialEq + 'static,
    F: FnOnce(T) + 'static,
{
    use_effect_with(effect.clone(), |effect| {
        if let Some(value) = effect.value() {
            act(value.clone());
        }
    });
}
