//! Messages whose keys are made from a value, such as the name of each board.

use crate::engine::Level;
use crate::games::Kind;
use crate::protocol::{Lesson, Msg, Pointer, Theme};
use crate::records::Opponent;
use crate::records::{GameResult, Shape};
use crate::store::Page;

/// Declares a function for each kind of choice. `page_name(Page::Learn)` is the message
/// `page_name_learn` in `text/en/page.txt`.
macro_rules! names {
    ($($key:ident($type:ty) for $all:expr;)*) => {
        $(pub fn $key(choice: $type) -> Msg {
            Msg::new(format!("{}_{choice}", stringify!($key)))
        })*

        #[cfg(test)]
        pub fn all_names() -> Vec<Msg> {
            use strum::VariantArray;
            let mut all: Vec<Msg> = (1..=9).map(place).collect();
            for &level in Level::ALL {
                all.push(character(level));
                all.extend(GameResult::VARIANTS.iter().map(|&finish| quip(level, finish)));
            }
            $(all.extend($all.into_iter().map($key));)*
            all
        }
    };
}

// In Misère, making a line loses. In Vanishing, a fourth mark takes the oldest away. Ultimate is
// nine small boards that make one big one. A fork is two threats at once.
names! {
    board_name(Kind) for Kind::VARIANTS.to_vec();
    board_rule(Kind) for Kind::VARIANTS.to_vec();
    opponent(Opponent) for Opponent::all();
    about_opponent(Opponent) for Opponent::all();
    page_name(Page) for Page::VARIANTS.to_vec();
    tile_pointer(Pointer) for Pointer::VARIANTS.to_vec();
    lesson_title(Lesson) for Lesson::VARIANTS.to_vec();
    theme_name(Theme) for Theme::VARIANTS.to_vec();
    result(GameResult) for GameResult::VARIANTS.to_vec();
    filter(GameResult) for GameResult::VARIANTS.to_vec();
    shape(Shape) for Shape::VARIANTS.to_vec();
}

/// The name of a level's character: a chick, a puppy, a fox and an owl.
pub fn character(level: Level) -> Msg {
    Msg::new(format!("character_{}", Opponent::Computer(level)))
}

/// What a character says when a game ends in this way for it. It must fit on one short line.
pub fn quip(level: Level, finish: GameResult) -> Msg {
    let ending = match finish {
        GameResult::Win => "won",
        GameResult::Draw => "drew",
        GameResult::Loss => "lost",
    };
    Msg::new(format!("{ending}_{}", Opponent::Computer(level)))
}

pub fn place(number: usize) -> Msg {
    Msg::new(format!("place_{number}"))
}
