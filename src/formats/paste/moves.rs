//! A list of moves. It is tried in every notation on every board, and the rules say which fit.

use std::cmp::Reverse;

use strum::VariantArray;

use super::Pasted;
use crate::games::{Game, Illegal, Kind, Numbering, Square};
use crate::protocol::Msg;
use crate::store::{say, typed};

/// Results, the sides' names, and CodinGame's word for no move.
const NO_MOVES: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "0-0", "*", "x", "o", "-1"];
const TURN_ENDS: [char; 3] = ['.', ')', ':'];

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Notation {
    /// Ours: `53`.
    Number,
    /// Ultimate's small board and square: `5-3`.
    Hyphen,
    /// A column's letter, and a row counted from the bottom: `a1`.
    Chess,
    /// CodinGame's row and column of Ultimate's whole grid, from 0: `3 5`.
    RowColumn,
}

impl Notation {
    const fn words_in_move(self) -> usize {
        if matches!(self, Self::RowColumn) { 2 } else { 1 }
    }

    const fn suits(self, kind: Kind) -> bool {
        match kind.spec().numbering {
            Numbering::ReadingOrder => matches!(self, Self::Number | Self::Chess),
            Numbering::BoardThenSquare => !matches!(self, Self::Chess),
        }
    }

    /// `None` if it is no move in this notation, and `Some(None)` if it is off the board.
    fn square(self, game: &Game, words: &[&str]) -> Option<Option<Square>> {
        let kind = game.kind();
        let at = |row: usize, column: usize| {
            (row.max(column) < kind.side()).then(|| kind.square_at(row, column))
        };
        Some(match (self, words) {
            (Self::Number, [word]) => {
                // As in the page's own list of moves, the mover's mark may come first.
                let mark = game.turn().to_string().to_lowercase();
                kind.square(typed::number(word.strip_prefix(&mark).unwrap_or(word))?)
            }
            (Self::Hyphen, [word]) => {
                let (board, cell) = word.split_once(['-', '–'])?;
                let (board, cell) = (typed::number(board)?, typed::number(cell)?);
                if board.max(cell) <= 9 { kind.square(10 * board + cell) } else { None }
            }
            (Self::Chess, [word]) => {
                let column = word.bytes().next().filter(|it| (b'a'..=b'i').contains(it))? - b'a';
                let row = kind.side().checked_sub(typed::number(&word[1..])?);
                row.and_then(|row| at(row, column.into()))
            }
            (Self::RowColumn, [row, column]) => at(typed::number(row)?, typed::number(column)?),
            _ => return None,
        })
    }

    fn play(self, mut game: Game, words: &[&str]) -> Result<Game, Fault> {
        for (index, written) in words.chunks(self.words_in_move()).enumerate() {
            let (text, kind) = (written.join(" "), game.kind());
            let words_read = index * self.words_in_move();
            let Some(square) = self.square(&game, written) else {
                return Err(Fault { words_read, cause: Cause::NoMove, msg: not_a_move(&text) });
            };
            if let Err(why) = square.ok_or(Illegal::OffBoard).and_then(|it| game.play(it)) {
                let cause = if why == Illegal::OffBoard { Cause::OffBoard } else { Cause::Illegal };
                let (text, board) = (typed::excerpt(&text), say::board_name(kind));
                let msg = say::paste_illegal(index + 1, &text, board, say::illegal(why, kind));
                return Err(Fault { words_read, cause, msg });
            }
        }
        Ok(game)
    }
}

/// Why the words are not a game in one notation. The player is shown the fault of the notation that
/// read the most moves.
struct Fault {
    words_read: usize,
    cause: Cause,
    msg: Msg,
}

/// In order of how near the words came to being a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    NoMove,
    OffBoard,
    Illegal,
}

/// Reads the lines as moves from `start`, or on any board if there is none.
pub fn read(lines: &[&str], start: Option<Game>) -> Result<Pasted, Msg> {
    let text = lines.join(" ").replace(" - ", "-");
    let words = without_turn_numbers(words(&text).collect())?;
    if words.is_empty() {
        return start.map(Pasted::from).ok_or_else(say::paste_nothing);
    }
    let has_board = start.is_some();
    let starts = start.map_or_else(
        || Kind::VARIANTS.iter().map(|&kind| Game::new(kind)).collect(),
        |it| vec![it],
    );
    // Digits that are not laid out in pairs are more likely a typo than CodinGame's moves.
    let looks_like_pairs = has_board
        || words.contains(&"0")
        || (lines.len() > 1 && lines.iter().all(|line| self::words(line).count() == 2));

    let (mut games, mut faults, mut is_sure) = (Vec::new(), Vec::new(), true);
    for start in starts {
        for &notation in Notation::VARIANTS.iter().filter(|it| it.suits(start.kind())) {
            let is_likely = notation != Notation::RowColumn || looks_like_pairs;
            match notation.play(start.clone(), &words) {
                Ok(game) => {
                    games.push(game);
                    is_sure &= is_likely;
                }
                Err(fault) if is_likely => faults.push(fault),
                Err(_) => {}
            }
        }
    }
    match &games[..] {
        [] => Err(faults
            .into_iter()
            .min_by_key(|fault| Reverse((fault.words_read, fault.cause)))
            .map_or_else(say::paste_nothing, |fault| fault.msg)),
        [game] if is_sure => Ok(game.clone().into()),
        _ => Ok(Pasted::Choice(games)),
    }
}

/// The words of a line that may be moves or turn numbers. A turn number keeps its punctuation.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(|it: char| it.is_whitespace() || ",;[]\"'，、،".contains(it));
    let words = parts.flat_map(|part| part.split_inclusive(TURN_ENDS));
    words.map(|word| word.trim_start_matches('(').trim_end_matches(['!', '?', '#'])).filter(
        |word| !matches!(*word, "" | "." | ":") && !NO_MOVES.contains(&word.trim_end_matches(':')),
    )
}

/// Turn numbers must count up from 1, so that `5.3` is never taken for turn 5.
fn without_turn_numbers(words: Vec<&str>) -> Result<Vec<&str>, Msg> {
    let (mut moves, mut turn) = (Vec::new(), 0);
    for (index, word) in words.iter().copied().enumerate() {
        let Some(bare) = word.strip_suffix(TURN_ENDS) else {
            moves.push(word);
            continue;
        };
        let is_last = index + 1 == words.len();
        match typed::number(bare) {
            Some(1) if index == 0 && !is_last => turn = 1,
            Some(number) if turn > 0 && (number == turn || number == turn + 1) && !is_last => {
                turn = number
            }
            _ if is_last && (turn == 0 || typed::number(bare) != Some(turn + 1)) => {
                moves.push(bare)
            }
            _ => return Err(not_a_move(word)),
        }
    }
    Ok(moves)
}

pub fn not_a_move(text: &str) -> Msg {
    say::paste_not_a_move(&typed::excerpt(text))
}
