//! Making the next game, and putting it in place of the game in play.

use super::{GameState, OpenGame};
use crate::games::Game;
use crate::records::{GameRecord, Opponent, Records, Scoring, Setup, Turns};
use crate::store::common::{Command, Common};
use crate::store::{SavedActivity, Session, say};

// Making a game. None of these changes the game in play.
impl GameState {
    /// An id that no game has.
    pub fn unused_id(&self, common: &Common) -> u32 {
        let mut id = common.now.seed;
        while id == self.current.id || common.records.versions(id).next().is_some() {
            id = id.wrapping_add(1);
        }
        id
    }

    pub fn empty_game(&self, setup: Setup, common: &Common) -> OpenGame {
        let pair = self.pair_for(setup, common);
        OpenGame { pair, ..OpenGame::new(self.unused_id(common), setup) }
    }

    /// A game from a position. The player takes the side to move, at the level last played.
    pub fn game_from_position(&self, position: Game, common: &Common) -> OpenGame {
        let (kind, you) = (position.kind(), position.turn());
        let opponent = self.last_computer(&common.records);
        let setup = Setup { kind, opponent, you, turns: Turns::Off };
        OpenGame::from_link(self.unused_id(common), setup, position.with_set_up(usize::MAX))
    }

    /// Whether a link holds just what is on the board: it is the player's own link, or the page is
    /// in a frame that has loaded again.
    pub fn is_on_board(&self, sent: &OpenGame) -> bool {
        let has_same_moves = self.current.moves.on_board() == sent.moves.game;
        has_same_moves && sent.moves.game.len() > 0 && self.current.setup.has_same_sides(sent.setup)
    }

    /// The game that a link opens. If the player has that game already, it is not made twice.
    pub fn game_from_link(&self, sent: OpenGame, common: &Common) -> OpenGame {
        let (own, game) = (&self.current, &sent.moves.game);
        // A friend's answer to our link is our game with one more move, so it replaces that game.
        let is_answer = own.setup.has_same_sides(sent.setup)
            && own.setup.opponent == Opponent::Friend
            && own.is_begun()
            && (own.is_sent || own.scoring == Scoring::Linked)
            && game.len() == own.moves.game.len() + 1
            && game.continues(&own.moves.game);
        let is_same = |old: &&GameRecord| {
            old.setup.has_same_sides(sent.setup) && old.moves.as_deref() == Some(game.moves())
        };
        let base = match common.records.games().find(is_same).and_then(OpenGame::from_record) {
            _ if is_answer => OpenGame { scoring: Scoring::Linked, ..own.clone() },
            Some(known) => known,
            None => OpenGame { scoring: sent.scoring, ..self.empty_game(sent.setup, common) },
        };
        let OpenGame { moves, values, waits_to_reply, .. } = sent;
        OpenGame { moves, values, waits_to_reply, ..base }
    }

    /// The computer, at the level that was last played.
    fn last_computer(&self, records: &Records) -> Opponent {
        let games = records.games().filter(|game| game.setup.opponent.is_computer());
        let stored = games.max_by_key(|game| game.timestamp).map(|game| game.setup.opponent);
        let current = Some(self.current.setup.opponent).filter(|it| it.is_computer());
        current
            .or(self.last_computer.map(|it| it.opponent))
            .or(stored)
            .unwrap_or(Setup::default().opponent)
    }
}

// Starting one. It goes through `Command::StartGame`, as the root reducer must also close whatever
// lies over the game. That then calls `replace`.
impl GameState {
    pub(super) fn start(&self, setup: Setup, common: &mut Common) {
        Self::start_as_host(self.empty_game(setup, common), common);
    }

    /// A game between two other players is theirs, so one of them becomes the current player.
    pub(super) fn start_as_host(game: OpenGame, common: &mut Common) {
        if let Some(host) = common.records.host_of(&game.pair) {
            common.emit(Command::SwitchPlayer(host));
        }
        common.emit(Command::StartGame(game));
    }

    pub(super) fn switch_opponent(&self, common: &mut Common) {
        let opponent = match self.current.setup.opponent {
            Opponent::Computer(_) => Opponent::Friend,
            Opponent::Friend | Opponent::Remote => self.last_computer(&common.records),
        };
        // Who starts against the computer stays as it was chosen.
        let earlier = self.last_computer.filter(|it| it.opponent == opponent);
        let setup = earlier.unwrap_or_else(|| self.current.setup.with_opponent(opponent));
        self.start(Setup { kind: self.current.setup.kind, ..setup }, common);
    }

    /// Makes `game` the game in play. The old one stays in History. If the `session` that was on
    /// the board had anything to lose, Undo brings it back.
    pub fn replace(&mut self, game: OpenGame, session: Session, common: &mut Common) {
        let is_same_id = game.id == self.current.id;
        if !is_same_id {
            self.finish_if_drawn(common);
        }
        let old = std::mem::replace(&mut self.current, game);
        let was_watched = self.table.take().is_some_and(|table| table.is_spectator);
        let is_kept = old.is_begun() && !was_watched && !common.records.is_unsaved();
        if is_kept && old.outcome().is_none() && !is_same_id {
            common.notices.add(say::kept());
        }
        if old.setup.opponent.is_computer() {
            self.last_computer = Some(old.setup);
        }
        let showed_game = session.activity == SavedActivity::Game;
        if showed_game && is_same_id && self.current.moves.game.continues(&old.moves.game) {
            self.replaced = None;
        } else if old.is_begun() || !showed_game {
            self.replaced = Some(session);
        }
    }

    /// A game that is left when nobody can make a line counts as the draw that it is. With a remote
    /// friend, both must get the same last moves, so that one is left as it is.
    fn finish_if_drawn(&mut self, common: &mut Common) {
        let game = &self.current;
        if game.outcome().is_none() && game.setup.opponent != Opponent::Remote {
            for square in game.filling_moves() {
                let replaces = self.prepare_to_change(common);
                self.current.moves.play(square);
                self.save(replaces, common);
            }
        }
    }

    /// Makes `game` the game in play, with nothing for Undo to bring back.
    pub fn set_current(&mut self, game: OpenGame) {
        (self.current, self.replaced) = (game, None);
    }

    pub fn forget_replaced(&mut self) {
        self.replaced = None;
    }

    /// The state for a player who has just been switched to. They get their last game if it is
    /// unfinished, and otherwise an empty one like it.
    pub fn for_player(common: &Common) -> Self {
        let last = common.records.latest_games().into_iter().find(|game| !game.is_deleted());
        let is_wanted = |game: &OpenGame| {
            let friend = common.records.friend_of_game(game.id);
            game.setup.opponent != Opponent::Remote || friend.is_some_and(|it| !it.is_put_away)
        };
        let current = match last.and_then(OpenGame::from_record) {
            Some(game) if game.outcome().is_none() && is_wanted(&game) => game,
            last => {
                let setup = last.map(|game| game.next_setup().on_this_device());
                Self::default().empty_game(setup.unwrap_or_default(), common)
            }
        };
        Self { current, ..Self::default() }
    }
}
