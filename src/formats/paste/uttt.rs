//! A position of Ultimate as uttt.ai writes it.

use crate::games::{ANYWHERE, Arrangement, Game, Kind, Mark, Outcome, Square};
use crate::protocol::Msg;
use crate::store::say;

/// 81 squares, 9 small boards' results, the side to move, the next board and the result.
const LENGTH: usize = 93;
/// A run of digits longer than this was meant to be such a position.
const LONGEST_NUMBER: usize = 20;

/// `None` if the lines are something else.
pub fn parse(lines: &[&str]) -> Option<Result<Game, Msg>> {
    let words: Vec<&str> = lines.iter().flat_map(|line| super::moves::words(line)).collect();
    let digits: Vec<usize> =
        words.concat().chars().map(|it| Some(it.to_digit(10)? as usize)).collect::<Option<_>>()?;
    if digits.len() == LENGTH && digits[..81].iter().all(|&digit| digit <= 2) {
        return Some(game(&digits));
    }
    words.iter().any(|word| word.len() > LONGEST_NUMBER).then(|| Err(say::uttt_shape(LENGTH)))
}

fn game(digits: &[usize]) -> Result<Game, Msg> {
    let mut arrangement = Arrangement::new(Kind::Ultimate);
    for (index, &digit) in digits[..81].iter().enumerate().filter(|(_, digit)| **digit > 0) {
        let square = Square::at(10 * (index / 9 + 1) + index % 9);
        arrangement.marks.push((square, [Mark::X, Mark::O][digit - 1]));
    }
    arrangement.next_board = Some(if digits[91] == 9 { ANYWHERE } else { digits[91] + 1 });
    let game = arrangement.game().map_err(say::unreachable)?;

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
