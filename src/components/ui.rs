//! What every part of the page needs: the player's language, and somewhere to send an intent.

use std::rc::Rc;

use yew::prelude::*;

use super::runtime::Runtime;
use crate::protocol::Msg;
use crate::text::Words;

#[derive(Clone)]
pub struct Ui {
    pub runtime: &'static Runtime,
    pub words: Rc<Words>,
}

/// A component is drawn again when the language changes.
impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.words, &other.words)
    }
}

impl Ui {
    pub fn say(&self, msg: &Msg) -> AttrValue {
        self.words.say(msg).into()
    }

    pub fn text(&self, msg: &Msg) -> Html {
        keyed(self.words.say(msg), 0)
    }

    /// Each message as a line of its own.
    pub fn lines(&self, msgs: &[Msg]) -> Html {
        list(&mut msgs.iter().map(|msg| html! { <small>{ self.text(msg) }</small> }))
    }
}

/// Text in an element that is replaced when the text or `serial` changes.
///
/// A browser that translates the page swaps text nodes for its own, so changing one shows nothing.
pub fn keyed(text: String, serial: u32) -> Html {
    html! { <span key={format!("{serial} {text}")}>{ text }</span> }
}

/// Collects children. It takes any iterator by reference, so that the page holds one copy of it.
pub fn list(children: &mut dyn Iterator<Item = Html>) -> Html {
    children.collect()
}

/// An attribute that is left out when it is empty.
pub fn word(text: &'static str) -> Option<AttrValue> {
    (!text.is_empty()).then_some(AttrValue::Static(text))
}

/// An attribute that is there, as `"true"`, or is not.
pub fn flag(is_set: bool) -> Option<AttrValue> {
    word(if is_set { "true" } else { "" })
}

pub fn number(number: usize) -> AttrValue {
    number.to_string().into()
}
