//! Small pieces of English that the coach's sentences share.

use crate::engine::{Analysis, Verdict};
use crate::rules::{Square, Squares};

/// "1 move", "3 moves".
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// "first" to "tenth", then "11th" and so on, for the moves that one side can make on a board.
pub fn ordinal(number: usize) -> String {
    const WORDS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
    WORDS.get(number - 1).map_or_else(|| format!("{number}th"), |&word| word.to_owned())
}

/// "3", "3 or 7", "3, 7 or 9".
pub fn either(squares: Squares) -> String {
    let mut text = String::new();
    for square in squares.iter() {
        if !text.is_empty() {
            text += if Some(square) == squares.last() { " or " } else { ", " };
        }
        text += &square.to_string();
    }
    text
}

/// Whether `square`, played in place of a mistake, was a better move, and the sentence that says so.
pub fn second_try(analysis: &Analysis, square: Square) -> (bool, String) {
    let (better, result) = match (analysis.verdict_of(square), analysis.value()) {
        (Verdict::Win(Some(1)), _) => (true, "wins"),
        (Verdict::Win(_), _) => (true, "leads to a win"),
        (Verdict::Draw, Verdict::Draw) => (true, "holds the draw"),
        (Verdict::Draw, Verdict::Win(_)) => (false, "only draws, and there is a win"),
        (Verdict::Loss(_), _) => (false, "lets the other side win"),
        _ => return (false, format!("Square {square} is too hard for the coach to check.")),
    };
    let opening = if better { "You found it!" } else { "Not quite." };
    (better, format!("{opening} Square {square} {result}."))
}
