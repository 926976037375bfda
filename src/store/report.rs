//! The sentences that every activity uses to describe a position.

use super::say;
use crate::coach::{gomoku_makes, threat_name};
use crate::games::{Game, Mark, Outcome};
use crate::protocol::Msg;

/// In a game with a limit, this many of the last moves are counted down.
const COUNTDOWN: usize = 10;

/// What the status line says about the board.
#[derive(Default)]
pub struct Report {
    /// What the board shows already, which only a screen reader needs.
    pub narration: Vec<Msg>,
    pub words: Vec<Msg>,
}

impl From<Vec<Msg>> for Report {
    fn from(words: Vec<Msg>) -> Self {
        Self { narration: Vec::new(), words }
    }
}

/// Knows what to call each side: "you", a name, or else X and O.
#[derive(Clone, Default)]
pub struct Narrator {
    pub you: Option<Mark>,
    /// X's and O's.
    pub names: [Option<Msg>; 2],
}

impl Narrator {
    pub fn name_of(&self, mark: Mark) -> Msg {
        self.names[usize::from(mark == Mark::O)].clone().unwrap_or_else(|| say::mark(mark))
    }

    /// Puts the names into the coach's sentences, which know the sides only as X and O.
    pub fn with_names(&self, msg: &Msg) -> Msg {
        msg.clone().with_names(|mark| self.name_of(mark))
    }

    /// The last move, and any mark that it took away or threat that it made.
    pub fn last_move(&self, game: &Game) -> Vec<Msg> {
        let (Some(square), mark) = (game.last_move(), game.turn().other()) else {
            return Vec::new();
        };
        let played = match say::place_of(game.kind(), square) {
            _ if self.you == Some(mark) => say::you_played(square),
            Some(place) => say::played(self.name_of(mark), square, place),
            None => say::played_named(self.name_of(mark), square),
        };
        let vanished = game.position().vanished().map(|square| say::vanished(mark, square));
        let made = game.truncated(game.len() - 1).position().threat_made(square);
        let threat = made.map(|(threat, _)| gomoku_makes(threat_name(threat)));
        [played].into_iter().chain(vanished).chain(threat).collect()
    }

    /// The result, after its cause if that is not obvious.
    pub fn result(&self, game: &Game, outcome: Outcome) -> Vec<Msg> {
        let cause = match outcome {
            Outcome::Draw => game.position().moves_left().map(|_| say::out_of_moves()),
            Outcome::Won(_) => game.kind().spec().lines_lose.then(say::made_a_line),
        };
        cause.into_iter().chain([self.winner(outcome)]).collect()
    }

    pub fn winner(&self, outcome: Outcome) -> Msg {
        match outcome {
            Outcome::Draw => say::drawn(),
            Outcome::Won(winner) if self.you == Some(winner) => say::you_win(),
            Outcome::Won(winner) => say::wins(self.name_of(winner)),
        }
    }

    /// What a picture of the position needs beside it: the result, or who is to move and where.
    pub fn caption(&self, game: &Game) -> Vec<Msg> {
        match game.position().outcome() {
            Some(outcome) => self.result(game, outcome),
            None => [say::to_move(game.turn())].into_iter().chain(rule_now(game)).collect(),
        }
    }
}

/// The rule that applies to the next move: the small board that it must be in, or the mark that
/// goes with it.
pub fn rule_now(game: &Game) -> Option<Msg> {
    let position = game.position();
    if game.kind().spec().has_small_boards {
        return Some(position.forced_board().map_or_else(say::free_choice, say::play_in));
    }
    position.fading().map(|square| say::fading(game.turn(), square))
}

pub fn countdown(game: &Game) -> Option<Msg> {
    game.position().moves_left().filter(|&left| left <= COUNTDOWN).map(say::moves_left)
}
