//! Plays a list of steps on one board, and checks all that the text says about them.

use super::notation::Notation;
use super::ranking::{Cause, Fault};
use super::steps::{Move, Step};
use super::tokens::Token;
use crate::games::{Game, Mark, Position, Square};
use crate::protocol::Msg;
use crate::store::study::Study;
use crate::store::{MoveList, say, typed};

#[derive(Clone, Copy)]
pub struct Replay<'a> {
    pub start: &'a Game,
    pub notation: Notation,
}

pub struct Played {
    /// The main line, and then the variations.
    pub lines: Vec<Game>,
    pub has_other_result: bool,
}

/// A line that is being read.
struct Line {
    moves: Vec<Square>,
    position: Position,
    /// The position before its last move, where a variation would start. `None` until it has a move
    /// of its own.
    previous: Option<Position>,
    has_result: bool,
}

/// A way to number turns.
#[derive(Clone, Copy)]
struct Count {
    /// 2 if X's move and O's share a number, as in chess.
    moves_per_turn: usize,
    /// How many moves of a position that was set up come before turn 1.
    skipped: usize,
}

impl Count {
    fn fits(self, number: usize, is_second_half: bool, moves_made: usize) -> bool {
        let skipped = self.skipped - self.skipped % self.moves_per_turn;
        number == (moves_made - skipped) / self.moves_per_turn + 1
            && (!is_second_half || Mark::to_move_after(moves_made) == Mark::O)
    }
}

impl Replay<'_> {
    pub fn play(self, steps: &[Step]) -> Result<Played, Fault> {
        let (moves, position) = (self.start.moves().to_vec(), self.start.position());
        let mut lines = vec![Line { moves, position, previous: None, has_result: false }];
        // The index of the line that is being read, and of those that its brackets are in.
        let (mut current, mut outer) = (0, Vec::new());
        let ways = [(1, 0), (2, 0), (1, self.start.len()), (2, self.start.len())];
        let mut counts =
            ways.map(|(moves_per_turn, skipped)| Count { moves_per_turn, skipped }).to_vec();
        let (mut words_read, mut has_other_result) = (0, false);

        for (index, &step) in steps.iter().enumerate() {
            let line = &mut lines[current];
            let (made, outcome) = (line.moves.len(), line.position.outcome());
            let fault = |why: Msg| Err(Fault::new(words_read, Cause::Illegal, why));
            match step {
                Step::Move(entry) => {
                    self.play_move(line, &entry)?;
                    words_read = entry.words_before + 1;
                }
                Step::Other(Token::Turn { number, is_second_half }) => {
                    counts.retain(|count| count.fits(number, is_second_half, made));
                    if counts.is_empty() || !matches!(steps.get(index + 1), Some(Step::Move(_))) {
                        return fault(say::paste_turn_number(number));
                    }
                }
                Step::Other(Token::ToMove(mark))
                    if outcome.is_none() && mark != line.position.turn() =>
                {
                    return fault(say::paste_turn(mark, made + 1));
                }
                Step::Other(Token::Starts(Mark::O)) => return fault(say::paste_turn(Mark::O, 1)),
                Step::Other(Token::Result(result)) => {
                    line.has_result = true;
                    has_other_result |= result.is_some() && outcome.is_some() && result != outcome;
                }
                Step::Other(Token::Open) => {
                    let Some(position) = line.previous else {
                        return fault(say::paste_variation());
                    };
                    let moves = line.moves[..made - 1].to_vec();
                    outer.push(std::mem::replace(&mut current, lines.len()));
                    lines.push(Line { moves, position, previous: None, has_result: false });
                }
                Step::Other(Token::Close) => current = outer.pop().unwrap_or_default(),
                Step::Other(_) => {}
            }
        }
        Ok(Played { lines: self.games(&lines), has_other_result })
    }

    fn play_move(self, line: &mut Line, entry: &Move) -> Result<(), Fault> {
        let (kind, number) = (self.start.kind(), line.moves.len() + 1 - self.start.len());
        let fault = |cause: Cause, why: Msg| Fault::new(entry.words_before, cause, why);
        let (text, board) = (|| typed::excerpt(&entry.text()), || say::board_name(kind));
        if line.has_result {
            return Err(fault(Cause::Illegal, say::paste_two_games()));
        }
        let Some(square) = self.notation.square(kind, entry.place) else {
            return Err(fault(Cause::OffBoard, say::paste_off_board(number, &text(), board())));
        };
        let after = line.position.play(square).map_err(|why| {
            let why = say::paste_illegal(
                number,
                &text(),
                board(),
                say::illegal(why, kind).on_board(kind),
            );
            fault(Cause::Illegal, why)
        })?;
        if let Some(mark) = entry.mark.filter(|&mark| mark != line.position.turn()) {
            return Err(fault(Cause::Illegal, say::paste_turn(mark, line.moves.len() + 1)));
        }
        line.previous = Some(std::mem::replace(&mut line.position, after));
        line.moves.push(square);
        Ok(())
    }

    /// The lines as a study keeps them, in which none is the start of another.
    fn games(self, lines: &[Line]) -> Vec<Game> {
        let mut study = Study::new(0, MoveList::whole(self.start.clone()), false);
        for game in lines.iter().flat_map(|line| Game::replay(self.start.kind(), &line.moves)) {
            study.follow(game.with_set_up(self.start.set_up()));
        }
        study.lines().to_vec()
    }
}
