//! A game that is open in this tab. Its stored form is a `GameRecord`.

use crate::engine::Level;
use crate::games::{Game, Mark, Outcome, Square};
use crate::protocol::{Day, Msg};
use crate::records::{Flag, GameRecord, GameResult, Key, Scoring, hash_moves};
use crate::records::{Opponent, Pair, Setup, Turns};
use crate::store::{MoveList, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenGame {
    pub id: u32,
    pub setup: Setup,
    pub pair: Pair,
    pub moves: MoveList,
    /// How it ended, if someone resigned.
    pub resignation: Option<Outcome>,
    pub scoring: Scoring,
    /// Whether the player has used hints, values or Undo.
    pub is_helped: bool,
    /// Whether the player has shared its link, and so may get an answer.
    pub is_sent: bool,
    /// Whether a weaker player may move for the computer while the worker is away.
    pub allows_stand_in: bool,
    /// Whether the computer waits to be told to move, as it does in a position that was shared.
    pub waits_to_reply: bool,
    /// Whether a link asked for values. It applies to this game alone, and changes no setting.
    pub values: Option<bool>,
}

impl Default for OpenGame {
    fn default() -> Self {
        Self::new(0, Setup::default())
    }
}

impl OpenGame {
    pub fn new(id: u32, setup: Setup) -> Self {
        Self {
            id,
            setup,
            pair: Pair::default(),
            moves: MoveList::whole(Game::new(setup.kind)),
            resignation: None,
            scoring: Scoring::Counts,
            is_helped: false,
            is_sent: false,
            allows_stand_in: false,
            waits_to_reply: false,
            values: None,
        }
    }

    /// A game as a link gives it. If it has moves already, it stays out of the score, unless it is
    /// against a remote friend.
    pub fn from_link(id: u32, setup: Setup, game: Game) -> Self {
        let counts = game.len() == 0 || (setup.opponent == Opponent::Remote && game.set_up() == 0);
        let scoring = if counts { Scoring::Counts } else { Scoring::Linked };
        Self { moves: MoveList::whole(game), scoring, ..Self::new(id, setup) }
    }

    pub fn from_record(record: &GameRecord) -> Option<Self> {
        Some(Self {
            pair: record.pair.clone(),
            moves: MoveList::new(record.game()?, record.shown),
            resignation: record.outcome.filter(|_| record.is_resigned),
            scoring: record.scoring,
            is_helped: record.is_helped,
            ..Self::new(record.id, record.setup)
        })
    }

    pub fn record(&self, timestamp: u32, day: Day) -> GameRecord {
        let moves = self.moves.game.moves();
        GameRecord {
            id: self.id,
            hash: hash_moves(moves),
            setup: self.setup,
            pair: self.pair.clone(),
            moves: Some(moves.to_vec()),
            set_up: self.moves.game.set_up(),
            shown: self.moves.shown,
            outcome: self.outcome(),
            is_resigned: self.resignation.is_some(),
            scoring: self.scoring,
            is_helped: self.is_helped,
            deletions: Flag::default(),
            resets: Flag::default(),
            timestamp,
            day,
        }
    }

    pub fn key(&self) -> Key {
        GameRecord::key_of(self.id, hash_moves(self.moves.game.moves()))
    }

    /// How it ended, even if the player has since stepped back through it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.moves.game.position().outcome().or(self.resignation)
    }

    /// How it ended, if the board shows its end.
    pub fn shown_outcome(&self) -> Option<Outcome> {
        self.moves.on_board().position().outcome().or(self.resignation)
    }

    /// Whether the board shows its end.
    pub fn is_over(&self) -> bool {
        self.shown_outcome().is_some()
    }

    /// Whether there is anything in it to lose. The computer's opening move alone is nothing.
    pub fn is_begun(&self) -> bool {
        let computer_opens = self.setup.opponent.is_computer()
            && self.scoring.counts()
            && !self.setup.is_local_turn(0);
        self.resignation.is_some() || self.moves.game.len() > usize::from(computer_opens)
    }

    /// Whether it has ended, or can only be a draw.
    pub fn is_settled(&self) -> bool {
        self.outcome().is_some() || self.moves.on_board().position().is_dead()
    }

    /// The setup of the game after this one.
    pub fn next_setup(&self) -> Setup {
        let swaps = self.setup.takes_turns() && self.is_settled();
        Setup { you: if swaps { self.setup.you.other() } else { self.setup.you }, ..self.setup }
    }

    /// The setup for Play again. Remote friends always swap, so that both get the same game.
    pub fn rematch_setup(&self) -> Setup {
        let begins_turns = match self.setup.opponent {
            Opponent::Computer(_) => false,
            Opponent::Friend => self.setup.defaults_to_turns(),
            Opponent::Remote => true,
        };
        match begins_turns {
            true => Setup { you: self.setup.you.other(), turns: Turns::On, ..self.setup },
            false => self.next_setup(),
        }
    }

    /// How it ended for the player. Between two people at one device, any win is a win.
    pub fn result(&self) -> Option<GameResult> {
        Some(match (self.outcome()?, self.setup.player()) {
            (Outcome::Won(_), None) => GameResult::Win,
            (outcome, _) => GameResult::of(outcome, self.setup.you),
        })
    }

    /// Becomes a new game with this id, so that the finished one keeps its result.
    pub fn branch_off(&mut self, id: u32) {
        self.id = id;
        if self.scoring != Scoring::Linked {
            self.scoring = Scoring::Replay;
        }
    }

    /// The level whose turn it is on the board.
    fn computer_on_turn(&self) -> Option<Level> {
        let is_its_turn = !self.setup.is_local_turn(self.moves.shown);
        match self.setup.opponent {
            Opponent::Computer(level) if is_its_turn => Some(level),
            _ => None,
        }
    }

    /// Whether the computer waits at its turn. A move would wipe out those that can be redone.
    pub fn is_paused(&self) -> bool {
        self.computer_on_turn().is_some() && (self.waits_to_reply || self.moves.has_more())
    }

    /// The level that should move now.
    pub fn level_to_move(&self) -> Option<Level> {
        self.computer_on_turn().filter(|_| !self.is_paused() && self.outcome().is_none())
    }

    /// Whether the last move was made here, and a remote friend has yet to answer it.
    pub fn awaits_friend(&self) -> bool {
        let is_remote = self.setup.opponent == Opponent::Remote;
        is_remote && self.resignation.is_none() && !self.setup.is_local_turn(self.moves.shown)
    }

    pub fn check_turn(&self) -> Result<(), Msg> {
        let turn = Mark::to_move_after(self.moves.shown);
        match self.computer_on_turn() {
            _ if self.resignation.is_some() => Err(say::game_over()),
            Some(_) if self.is_paused() => Err(say::paused(turn)),
            Some(_) => Err(say::out_of_turn(turn)),
            None => Ok(()),
        }
    }

    /// If nobody can make a line, moves that fill the board.
    pub(super) fn filling_moves(&self) -> Vec<Square> {
        let (mut position, mut moves) = (self.moves.on_board().position(), Vec::new());
        while let Some(&square) = position.legal_moves().first().filter(|_| position.is_dead()) {
            moves.push(square);
            position = position.after(square);
        }
        moves
    }

    /// Those moves, if the player may make them all with one tap.
    pub fn drawing_moves(&self) -> Vec<Square> {
        let mut moves = if self.check_turn().is_ok() { self.filling_moves() } else { Vec::new() };
        // The remote friend who makes the last move sends the result, so only they may finish.
        if self.setup.opponent == Opponent::Remote && moves.len().is_multiple_of(2) {
            moves.clear();
        }
        moves
    }

    /// A person's previous turn. A remote friend's game cannot be played again from there.
    pub fn undo_target(&self) -> Option<usize> {
        let target = (self.moves.game.set_up()..self.moves.shown)
            .rfind(|&count| self.setup.is_local_turn(count));
        target.filter(|_| self.setup.opponent != Opponent::Remote)
    }

    /// A person's next turn, or the last move.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.moves.game.len();
        (self.moves.shown + 1..=end).find(|&count| count == end || self.setup.is_local_turn(count))
    }
}
