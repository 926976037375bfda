//! A position of Ultimate as uttt.ai writes it.

use super::Finder;
use super::outline::Line;
use super::plain::{is_number, words};
use crate::games::{ANYWHERE, Arrangement, Game, Kind, Mark, Outcome, Square};
use crate::protocol::Msg;
use crate::store::say;

/// 81 squares, 9 small boards' results, the side to move, the next board and the result.
const LENGTH: usize = 93;
/// A run of digits longer than this was meant to be such a position.
const LONGEST_NUMBER: usize = 20;

/// The position at the start of `lines`, and how many of them it takes.
pub fn read(lines: &[Line], finder: &mut Finder) -> Option<(usize, Result<Game, Msg>)> {
    let mut digits = Vec::new();
    for (index, line) in lines.iter().enumerate().take_while(|(_, it)| words(it).all(is_number)) {
        digits.extend(words(line).flat_map(str::bytes).map(|digit| usize::from(digit - b'0')));
        if digits.len() == LENGTH && digits[..81].iter().all(|&digit| digit <= 2) {
            return Some((index + 1, game(&digits, finder)));
        }
    }
    let is_long = |word: &str| word.len() > LONGEST_NUMBER && is_number(word);
    words(lines.first()?).any(is_long).then(|| (1, Err(say::uttt_shape(LENGTH))))
}

fn game(digits: &[usize], finder: &mut Finder) -> Result<Game, Msg> {
    let mut arrangement = Arrangement::new(Kind::Ultimate);
    for (index, &digit) in digits[..81].iter().enumerate().filter(|(_, digit)| **digit > 0) {
        let square = Square::at(10 * (index / 9 + 1) + index % 9);
        arrangement.marks.push((square, [Mark::X, Mark::O][digit - 1]));
    }
    arrangement.next_board = Some(if digits[91] == 9 { ANYWHERE } else { digits[91] + 1 });
    let game = finder.game(&arrangement)?;

    let position = game.position();
    let code = |outcome: Option<Outcome>| match outcome {
        None => 0,
        Some(Outcome::Won(Mark::X)) => 1,
        Some(Outcome::Won(Mark::O)) => 2,
        Some(Outcome::Draw) => 3,
    };
    let agrees = position.small_boards().into_iter().map(code).eq(digits[81..90].iter().copied())
        && (position.is_over() || digits[90] == code(Some(Outcome::Won(game.turn()))))
        && digits[92] == code(position.outcome());
    if agrees { Ok(game) } else { Err(say::uttt_disagrees()) }
}
