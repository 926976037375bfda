//! Something to tell the player, before it is put into words.

use serde::{Deserialize, Serialize};

use super::Day;
use crate::games::{Mark, Square};

/// A key into the catalogue, with the facts that fill its placeholders.
///
/// Make one with a function that [`messages!`] declared, which checks the facts' types.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Msg {
    pub key: String,
    /// Each with the name of its placeholder.
    pub args: Vec<(String, Arg)>,
}

impl Msg {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &str, arg: impl Into<Arg>) -> Self {
        self.args.push((name.into(), arg.into()));
        self
    }

    /// Calls each side by its name.
    #[must_use]
    pub fn naming(mut self, name_of: impl Fn(Mark) -> String) -> Self {
        for (_, arg) in &mut self.args {
            if let Arg::Side(mark) = *arg {
                *arg = Arg::Text(name_of(mark));
            }
        }
        self
    }

    /// What fills the placeholder with this name.
    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(known, _)| known == name).map(|(_, arg)| arg)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arg {
    /// One that is named `count` also chooses the sentence's plural form.
    Number(usize),
    /// X or O.
    Side(Mark),
    /// Text that is the same in every language, such as what a player typed.
    Text(String),
    /// "3, 7 or 9". One that is named `boards` or `all` is "3, 7 and 9".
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
        Self::Side(mark)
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
            $crate::protocol::Msg::new(stringify!($key))$(.with(stringify!($name), $name))*
        })*

        #[cfg(test)]
        pub const SIGNATURES: &[&str] =
            &[$(concat!(stringify!($key) $(, " ", stringify!($name))*)),*];
    };
}
pub(crate) use messages;
