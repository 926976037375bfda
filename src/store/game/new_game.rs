//! Making the next game, and putting it in place of the game in play.

use super::{GameState, OpenGame};
use crate::games::Game;
use crate::records::{
    GameRecord, MatchScore, Names, Opponent, Pair, Records, Scoring, Setup, Turns,
};
use crate::store::common::{Command, Common};
use crate::store::navigation::NavigationIntent;
use crate::store::{Page, SavedActivity, Session, say};

/// All that the chooser asks. The names and the match are for two people at one device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub setup: Setup,
    pub names: Names,
    /// How many wins take the match, if it is one.
    pub target: Option<u8>,
}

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
        let pair = self.pair_for(setup, &common.records);
        OpenGame { pair, ..OpenGame::new(self.unused_id(common), setup) }
    }

    pub(super) fn rematch(&self, common: &Common) -> OpenGame {
        let pair = self.next_pair(&common.records);
        OpenGame { pair, ..self.empty_game(self.current.rematch_setup(), common) }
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

    /// What the chooser opens with: the game in play, and the last two people who played.
    pub fn choice(&self, records: &Records) -> Choice {
        let OpenGame { setup, pair, .. } = &self.current;
        let is_pair = setup.opponent == Opponent::Friend;
        Choice {
            setup: *setup,
            names: if is_pair { pair.names.clone() } else { records.names() },
            target: pair.match_score.map(|score| score.target),
        }
    }

    /// Who plays a new game between two people: those whose names were chosen last. Their match
    /// goes on, unless the board or the names have changed.
    fn pair_for(&self, setup: Setup, records: &Records) -> Pair {
        if setup.opponent != Opponent::Friend {
            return Pair::default();
        }
        let (names, last) = (records.names(), self.next_pair(records));
        if names == last.names && setup.kind == self.current.setup.kind {
            return last;
        }
        Pair { names, match_score: last.match_score.map(|score| MatchScore::new(score.target)) }
    }

    /// The two people of the game in play, for the game after it. Their match goes on from its
    /// latest game, even if an earlier one has been opened from History.
    fn next_pair(&self, records: &Records) -> Pair {
        let own = &self.current;
        if !own.is_begun() || own.pair.match_score.is_none() {
            return own.next_pair();
        }
        let is_of_match = |game: &&GameRecord| {
            (game.setup.pairing(), &game.pair.names) == (own.setup.pairing(), &own.pair.names)
                && game.pair.match_score.is_some()
                && game.scoring.counts()
        };
        let latest = records.games().filter(is_of_match).max_by_key(|game| game.timestamp);
        latest.and_then(OpenGame::from_record).as_ref().unwrap_or(own).next_pair()
    }

    /// The computer, at the level that was last played.
    fn last_computer(&self, records: &Records) -> Opponent {
        let games = records.games().filter(|game| game.setup.opponent.is_computer());
        let stored = games.max_by_key(|game| game.timestamp).map(|game| game.setup.opponent);
        let current = Some(self.current.setup.opponent).filter(|it| it.is_computer());
        current.or(self.last_computer).or(stored).unwrap_or(Setup::default().opponent)
    }
}

// Starting one. It goes through `Command::StartGame`, as the root reducer must also close whatever
// lies over the game. That then calls `replace`.
impl GameState {
    pub(super) fn start(&self, setup: Setup, common: &mut Common) {
        common.emit(Command::StartGame(self.empty_game(setup, common)));
    }

    pub(super) fn switch_opponent(&self, common: &mut Common) {
        let opponent = match self.current.setup.opponent {
            Opponent::Computer(_) => Opponent::Friend,
            Opponent::Friend | Opponent::Remote => self.last_computer(&common.records),
        };
        self.start(self.current.setup.with_opponent(opponent), common);
    }

    pub(super) fn choose(&mut self, Choice { setup, names, target }: Choice, common: &mut Common) {
        if setup.opponent == Opponent::Friend {
            common.records.set_names(&names);
        }
        let (old, mut new) = (&self.current, self.empty_game(setup, common));
        let target = target.filter(|_| setup.opponent == Opponent::Friend);
        let has_same_length = old.pair.match_score.map(|score| score.target) == target;
        if !has_same_length {
            new.pair.match_score = target.map(MatchScore::new);
        }
        // Giving a name to someone who had none is no change of player.
        let mut seats = old.pair.names.iter().zip(&new.pair.names);
        let has_same_people = seats.all(|(was, is)| was.given().is_none() || was.matches(is));
        let is_same =
            setup == old.setup && has_same_length && has_same_people && self.live_role.is_none();
        if is_same && old.outcome().is_none() {
            self.current.pair.names = new.pair.names;
            return common.emit(Command::Navigate(NavigationIntent::Go(Page::Play)));
        }
        if is_same {
            new.setup = old.next_setup();
            new.pair.match_score = self.next_pair(&common.records).match_score;
        }
        common.emit(Command::StartGame(new));
    }

    /// Makes `game` the game in play. The old one stays in History. If the `session` that was on
    /// the board had anything to lose, Undo brings it back.
    pub fn replace(&mut self, game: OpenGame, session: Session, common: &mut Common) {
        let old = std::mem::replace(&mut self.current, game);
        let is_same_id = old.id == self.current.id;
        if old.is_begun() && old.outcome().is_none() && !is_same_id && !common.records.is_unsaved()
        {
            common.notices.add(say::kept());
        }
        if old.setup.opponent.is_computer() {
            self.last_computer = Some(old.setup.opponent);
        }
        let showed_game = session.activity == SavedActivity::Game;
        if showed_game && is_same_id && self.current.moves.game.continues(&old.moves.game) {
            self.replaced = None;
        } else if old.is_begun() || !showed_game {
            self.replaced = Some(session);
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
        let current = match last.and_then(OpenGame::from_record) {
            Some(game) if game.outcome().is_none() => game,
            last => {
                let setup = last.map(|game| game.next_setup().on_this_device());
                Self::default().empty_game(setup.unwrap_or_default(), common)
            }
        };
        Self { current, ..Self::default() }
    }
}
