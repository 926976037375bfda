//! The truth about a game on any board, from the plain searches that share no code with the
//! engines.

use std::collections::BTreeSet;

use super::{at, finishers, fork_squares};
use crate::games::{Game, Kind, Mark, Position, Square};
use crate::testing::{Reference, ShallowReference};
use crate::{gomoku, ultimate, vanishing};

/// The most free squares that are searched to the end, on a plain board and on Ultimate.
const PLAIN_REACH: usize = 10;
const ULTIMATE_REACH: usize = 12;
/// In a more open position, only wins of at most this many moves are looked for.
const NEAR: usize = 3;

/// Each answer is `None` if the question is beyond the reach of a plain search.
#[derive(Default)]
pub struct Oracle {
    plain: Reference,
    ultimate: ultimate::reference::Reference,
}

impl Oracle {
    /// Whether `mark` has won, or can force a win within `moves` more of its own.
    pub fn wins_within(&mut self, game: &Game, mark: Mark, moves: usize) -> Option<bool> {
        let position = game.position();
        if position.is_over() {
            return Some(position.is_won_by(mark));
        }
        if let Some(score) = self.score(game) {
            // In misère the game ends one ply later, when the loser has to complete a line.
            let is_mover = mark == game.turn();
            let plies = 2 * moves + usize::from(game.kind().spec().lines_lose);
            let is_in_time = (100 - score.abs()) as usize + usize::from(is_mover) <= plies;
            return Some(score != 0 && (score > 0) == is_mover && is_in_time);
        }
        match position {
            _ if moves == 0 => Some(false),
            Position::Ultimate(position)
                if ultimate::reference::room(&position) <= ULTIMATE_REACH =>
            {
                Some(match u8::try_from(moves) {
                    Ok(moves) if usize::from(moves) <= ULTIMATE_REACH => {
                        self.ultimate.wins(&position, mark, moves)
                    }
                    _ => self.ultimate.ever_wins(&position, mark),
                })
            }
            _ if moves > NEAR => self.wins_within(game, mark, NEAR).filter(|&wins| wins),
            Position::Ultimate(position) => Some(self.ultimate.wins(&position, mark, moves as u8)),
            Position::Gomoku(position) => {
                Some(gomoku::reference::wins_within(&position, mark, moves as u8))
            }
            _ if mark != game.turn() => {
                self.all_moves(game, |oracle, after| oracle.wins_within(&after, mark, moves))
            }
            _ => Some(!ShallowReference::wins_within(&at(game), moves).is_empty()),
        }
    }

    /// Whether `mark` can force a win in exactly `moves` more of its own, and no fewer.
    pub fn wins_in(&mut self, game: &Game, mark: Mark, moves: usize) -> Option<bool> {
        let is_sooner = moves > 0 && self.wins_within(game, mark, moves - 1)?;
        Some(!is_sooner && self.wins_within(game, mark, moves)?)
    }

    pub fn wins(&mut self, game: &Game, mark: Mark) -> Option<bool> {
        self.wins_within(game, mark, game.kind().spec().longest_game)
    }

    /// The result for `mark` with best play: 1, 0 or -1.
    pub fn result(&mut self, game: &Game, mark: Mark) -> Option<i8> {
        match (self.wins(game, mark), self.wins(game, mark.other())) {
            (Some(true), _) => Some(1),
            (_, Some(true)) => Some(-1),
            (Some(false), Some(false)) => Some(0),
            _ => None,
        }
    }

    /// Whether `holds` is true of the game after each legal move.
    pub fn all_moves(
        &mut self,
        game: &Game,
        mut holds: impl FnMut(&mut Self, Game) -> Option<bool>,
    ) -> Option<bool> {
        for square in game.position().legal_moves() {
            if !holds(self, game.after(square))? {
                return Some(false);
            }
        }
        Some(true)
    }

    /// For the side to move: 0 for a draw, else ±(100 − the moves by both sides until the end).
    fn score(&mut self, game: &Game) -> Option<i32> {
        match game.position() {
            Position::Plain(position) if position.free().len() <= PLAIN_REACH => {
                Some(self.plain.value(&position))
            }
            Position::Vanishing(_) => {
                let moves = Vec::from_iter(game.moves().iter().map(|square| square.number()));
                let choices = vanishing::reference::legal_moves(&moves).into_iter();
                choices.map(|it| vanishing::reference::score(&moves, it).into()).max()
            }
            _ => None,
        }
    }
}

/// The squares on which `mark` would complete a line with its next move, if it were left to.
pub fn threats(game: &Game, mark: Mark) -> BTreeSet<Square> {
    let completing = |position: Position| {
        position.legal_moves().into_iter().filter(move |&it| position.after(it).is_won_by(mark))
    };
    match game.position() {
        Position::Plain(position) => finishers(&position, mark).iter().collect(),
        position if position.turn() == mark => completing(position).collect(),
        position => {
            let mut moves = position.legal_moves();
            // In five in a row a move spoils one square at most, so any two moves will do.
            moves.truncate(if game.kind() == Kind::Gomoku { 2 } else { usize::MAX });
            moves.into_iter().flat_map(|it| completing(position.after(it))).collect()
        }
    }
}

/// The squares that would give `mark` two new ways to complete a line, on a plain board.
pub fn forks(game: &Game, mark: Mark) -> BTreeSet<Square> {
    fork_squares(&at(game), mark).iter().collect()
}
