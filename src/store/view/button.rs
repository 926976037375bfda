//! Anything that can be pressed, from a tool to a game in History.

use std::ops::{Deref, DerefMut};

use crate::games::Game;
use crate::protocol::Msg;
use crate::store::{Intent, say};

/// It is boxed so that each step of building one passes a pointer, which keeps the page small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    pub label: Msg,
    pub intent: Intent,
    /// Its element's id, if it is one of the page's public names.
    pub id: &'static str,
    /// What it is in its list, if that is more than its place there.
    pub key: String,
    /// Its kind, as the styles know it.
    pub look: &'static str,
    /// The id of a symbol in `index.html`.
    pub icon: &'static str,
    pub picture: Option<Game>,
    pub details: Vec<Msg>,
    /// What a screen reader says, if not the label and the details.
    pub name: Option<Msg>,
    /// How many of three stars are lit.
    pub stars: Option<u32>,
    pub flag: Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Plain,
    /// It has nothing to do just now. It still takes the focus, and says why when it is pressed.
    Idle,
    /// It is a switch, or one of several choices.
    Chosen(bool),
    /// It is where the player is.
    Current,
}

impl Deref for Button {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl DerefMut for Button {
    fn deref_mut(&mut self) -> &mut Parts {
        &mut self.0
    }
}

impl Button {
    pub(super) fn new(label: Msg, intent: Intent) -> Self {
        Self(Box::new(Parts {
            label,
            intent,
            id: "",
            key: String::new(),
            look: "",
            icon: "",
            picture: None,
            details: Vec::new(),
            name: None,
            stars: None,
            flag: Flag::Plain,
        }))
    }

    /// The way out of any sheet.
    pub fn close() -> Self {
        Self::with_icon("close", say::close(), Intent::Back).look("bare")
    }

    pub(super) fn with_icon(icon: &'static str, label: Msg, intent: Intent) -> Self {
        Self::new(label, intent).icon(icon)
    }

    pub(super) fn id(mut self, id: &'static str) -> Self {
        self.id = id;
        self
    }

    pub(super) fn look(mut self, look: &'static str) -> Self {
        self.look = look;
        self
    }

    pub(super) fn main(self) -> Self {
        self.look("main")
    }

    pub(super) fn icon(mut self, icon: &'static str) -> Self {
        self.icon = icon;
        self
    }

    pub(super) fn picture(mut self, game: Game) -> Self {
        self.picture = Some(game);
        self
    }

    pub(super) fn detail(mut self, detail: Msg) -> Self {
        self.details.push(detail);
        self
    }

    pub(super) fn named(mut self, name: Msg) -> Self {
        self.name = Some(name);
        self
    }

    pub(super) fn chosen(mut self, is_chosen: bool) -> Self {
        self.flag = Flag::Chosen(is_chosen);
        self
    }

    pub(super) fn flag_if(mut self, applies: bool, flag: Flag) -> Self {
        if applies {
            self.flag = flag;
        }
        self
    }
}
