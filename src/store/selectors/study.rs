//! A study's variations, and the coach's lines.

use super::Move;
use crate::games::{Game, Mark, Square, Value, value_of};
use crate::protocol::{Msg, Values};
use crate::store::{Page, State};

/// So many points in 100 below the best, a move is doubtful, and then bad.
const DOUBTFUL: u8 = 5;
const BAD: u8 = 15;

/// How a move compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Best,
    Good,
    Doubtful,
    Bad,
}

impl Grade {
    /// Only values with lines, as a study has, give grades. Where all moves are equal, none is the best.
    pub(super) fn of(square: Square, values: &Values) -> Option<Self> {
        let best_move = *values.lines.first()?.first()?;
        let [best, value] = [best_move, square].map(|it| value_of(it, &values.each));
        let is_best = match best.is_proved() {
            true => value == best && values.each.iter().any(|entry| entry.1 != best),
            false => square == best_move,
        };
        Some(match best.share().saturating_sub(value.share()) {
            _ if is_best => Self::Best,
            ..DOUBTFUL => Self::Good,
            DOUBTFUL..BAD => Self::Doubtful,
            BAD.. => Self::Bad,
        })
    }
}

/// One of a study's lines, from the first move that no line above it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Its place among the study's lines. The main line's is 0.
    pub line: usize,
    pub moves: Vec<Move>,
    /// How many moves of its line are on the board.
    pub shown: usize,
    /// Whether its line passes through the position on the board.
    pub is_current: bool,
}

/// One of the best few moves, and the play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestLine {
    pub mark: Mark,
    pub value: Value,
    pub moves: Vec<Square>,
}

impl State {
    /// The moves of the game, or of the study with its variations.
    pub fn branches(&self) -> Vec<Branch> {
        let Some(study) = self.activity().study().filter(|study| study.lines().len() > 1) else {
            return vec![Branch {
                line: 0,
                moves: self.moves(),
                shown: self.moves_shown(),
                is_current: true,
            }];
        };
        let board = study.moves.on_board();
        let branch = |(line, game): (usize, &Game)| {
            let earlier = study.lines()[..line].iter().map(|it| it.shared_with(game));
            let first = earlier.max().unwrap_or(game.set_up());
            let moves =
                self.moves_of(game, line == 0).filter(|entry| entry.number > first).collect();
            Branch {
                line,
                moves,
                shown: board.shared_with(game),
                is_current: game.continues(&board),
            }
        };
        study.lines().iter().enumerate().map(branch).collect()
    }

    /// While a study shows values, the best few lines. There are none until the coach has them.
    pub fn best_lines(&self) -> Option<Vec<BestLine>> {
        if self.activity().study().is_none() || !self.shows_values() {
            return None;
        }
        let Some(values) = self.values() else { return Some(Vec::new()) };
        let mark = self.session().game().turn();
        let line = |moves: &Vec<Square>| BestLine {
            mark,
            value: value_of(moves[0], &values.each),
            moves: moves.clone(),
        };
        Some(values.lines.iter().map(line).collect())
    }

    /// Whether some of a study's values are only estimates.
    pub(super) fn can_think_longer(&self) -> bool {
        let has_estimates =
            !self.kind().spec().is_solved && self.values().is_some_and(|it| !it.is_proved());
        has_estimates && self.activity().study().is_some()
    }

    pub(in crate::store) fn is_thinking_longer(&self) -> bool {
        self.showing.is_thinking_longer()
            && self.can_think_longer()
            && self.navigation.page() == Page::Play
    }

    /// How many moves ahead the estimates look, if the coach has thought longer.
    pub(super) fn depth_reached(&self) -> Option<u8> {
        self.values()?.depth
    }

    /// The whole of the line that is being followed, or the editor's position.
    pub fn game_to_copy(&self) -> Result<Game, Msg> {
        self.activity()
            .study()
            .map_or_else(|| self.reachable_game(), |study| Ok(study.moves.game.clone()))
    }

    pub const fn shares_answers(&self) -> bool {
        self.showing.shares_answers()
    }
}
