//! A message for the player, before it is translated into a sentence.

use serde::{Deserialize, Serialize};

use super::Day;
use crate::games::{Kind, Mark, Square};

/// A key in the message catalogue, with the arguments for its placeholders.
///
/// Create one with a function declared by [`messages!`], so that the arguments are type-checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Msg {
    pub key: String,
    /// Pairs of a placeholder's name and its value.
    pub args: Vec<(String, Arg)>,
}

impl Msg {
    /// The names of the placeholders that hold squares of the board that is shown.
    pub const SQUARE_PLACEHOLDERS: [&str; 3] = ["square", "squares", "all"];

    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &str, arg: impl Into<Arg>) -> Self {
        self.args.push((name.into(), arg.into()));
        self
    }

    /// Replaces each X or O argument with the name that `name_of` returns for it.
    #[must_use]
    pub fn with_names(mut self, name_of: impl Fn(Mark) -> Msg) -> Self {
        for (_, arg) in &mut self.args {
            if let Arg::Side(mark) = *arg {
                *arg = Arg::Name(name_of(mark));
            }
        }
        self
    }

    /// Replaces the numbers of squares with their names, if this board has names such as `h8`.
    #[must_use]
    pub fn on_board(mut self, kind: Kind) -> Self {
        for (placeholder, arg) in self.args.iter_mut().filter(|_| kind.is_lettered()) {
            let squares = arg.numbers().into_iter().filter_map(|number| kind.square(number));
            let names = Vec::from_iter(squares.map(|square| kind.square_name(square)));
            if Self::SQUARE_PLACEHOLDERS.contains(&placeholder.as_str()) && !names.is_empty() {
                *arg = Arg::List(names);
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
    /// If the placeholder is named `count`, the number also selects the sentence's plural form.
    Number(usize),
    /// X or O.
    Side(Mark),
    /// Text that is the same in every language, such as what a player typed.
    Text(String),
    /// A list, written "3, 7 or 9". If the placeholder is named `boards` or `all`, it is written
    /// "3, 7 and 9".
    Squares(Vec<Square>),
    /// A list of texts that are the same in every language, written in the same way.
    List(Vec<String>),
    Day(Day),
    /// A nested message that is translated too, such as the name of a level.
    Name(Msg),
}

impl Arg {
    /// Its number, or the numbers in its list. Any other argument has none.
    pub fn numbers(&self) -> Vec<usize> {
        match self {
            Self::Number(number) => vec![*number],
            Self::Squares(squares) => squares.iter().map(|square| square.number()).collect(),
            Self::Side(_) | Self::Text(_) | Self::List(_) | Self::Day(_) | Self::Name(_) => {
                Vec::new()
            }
        }
    }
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
        Self::Squares(squares)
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
/// It also lists them in `SIGNATURES`, which the tests compare with every catalogue.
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
