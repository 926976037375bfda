//! All that the page says. Each function, such as `say::undo()`, gives a `Msg`: a key and its
//! facts, which `<Text>` puts into the player's language.

mod choices;
mod messages;
mod names;

pub use choices::*;
pub use messages::*;
pub use names::*;
