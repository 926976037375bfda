//! The fixed words for values whose types cannot derive them: the library's, and `bool`.
//! They appear in links, records and the page's attributes, and never change.

use crate::games::{Game, Mark, Outcome, Square};

pub const fn side(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

pub fn parse_side(word: &str) -> Option<Mark> {
    [Mark::X, Mark::O].into_iter().find(|&mark| side(mark) == word)
}

pub const fn result(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won(Mark::X)) => "x-won",
        Some(Outcome::Won(Mark::O)) => "o-won",
        Some(Outcome::Draw) => "draw",
        None => "unfinished",
    }
}

pub fn parse_result(word: &str) -> Option<Option<Outcome>> {
    let endings = [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw];
    endings.into_iter().map(Some).chain([None]).find(|&outcome| result(outcome) == word)
}

pub const fn switch(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

pub fn parse_switch(word: &str) -> Option<bool> {
    [true, false].into_iter().find(|&is_on| switch(is_on) == word)
}

/// Square numbers between commas.
pub fn moves(squares: &[Square]) -> String {
    squares.iter().map(|square| square.number().to_string()).collect::<Vec<_>>().join(",")
}

/// The moves that were played, as players name them: `5`, `53` or `h8`.
pub fn square_names(game: &Game) -> Vec<String> {
    game.played().iter().map(|&square| game.kind().square_name(square)).collect()
}
