//! Something to tell the player, before it is put into words.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::games::{Mark, Square};

/// A key into the catalogue, with the facts that fill its placeholders.
///
/// Make one with a function that [`messages!`] declared, which checks the facts' types. An enum
/// would do the same, at the cost of code in the page for each of several hundred variants.
/// It is boxed for the same reason: hundreds of places pass one, and a pointer is the least to pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Msg(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parts {
    /// The key, and then the name of each argument, between spaces.
    pub signature: String,
    pub args: Vec<Arg>,
}

impl Msg {
    #[inline(never)]
    pub fn plain(signature: &str) -> Self {
        Self(Box::new(Parts { signature: signature.into(), args: Vec::new() }))
    }

    #[inline(never)]
    #[must_use]
    pub fn with(mut self, arg: impl Into<Arg>) -> Self {
        self.0.args.push(arg.into());
        self
    }
}

impl Deref for Msg {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arg {
    /// One that is named `count` also chooses the sentence's plural form.
    Number(usize),
    /// Text that is the same in every language: a mark, or what a player typed.
    Text(String),
    /// "3, 7 or 9". One that is named `boards` is "3, 7 and 9".
    Either(Vec<Square>),
    Day(Day),
    /// Something with a name of its own in the catalogue, such as a level.
    Name(Msg),
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<Square> for Arg {
    fn from(square: Square) -> Self {
        Self::Number(square.number())
    }
}

impl From<Mark> for Arg {
    fn from(mark: Mark) -> Self {
        Self::Text(if mark == Mark::X { "X" } else { "O" }.into())
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Vec<Square>> for Arg {
    fn from(squares: Vec<Square>) -> Self {
        Self::Either(squares)
    }
}

impl From<Day> for Arg {
    fn from(day: Day) -> Self {
        Self::Day(day)
    }
}

impl From<Msg> for Arg {
    fn from(name: Msg) -> Self {
        Self::Name(name)
    }
}

/// Declares a function for each message. `played(mark: Mark, square: Square);` goes with the
/// catalogue's line `played = {mark} played {square}.`
///
/// It also lists them in `SIGNATURES`, which the tests hold against every catalogue.
macro_rules! messages {
    ($($key:ident($($name:ident: $type:ty),*);)*) => {
        $(pub fn $key($($name: $type),*) -> $crate::protocol::Msg {
            let signature = concat!(stringify!($key) $(, " ", stringify!($name))*);
            $crate::protocol::Msg::plain(signature)$(.with($name))*
        })*

        #[cfg(test)]
        pub const SIGNATURES: &[&str] =
            &[$(concat!(stringify!($key) $(, " ", stringify!($name))*)),*];
    };
}
pub(crate) use messages;
