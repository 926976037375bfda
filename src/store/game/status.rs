//! What the status line says about the game in play.

use super::GameState;
use crate::engine::Level;
use crate::games::{Kind, Mark, Outcome};
use crate::protocol::Msg;
use crate::records::{GameResult, Opponent, Scoring};
use crate::store::common::Common;
use crate::store::report::{Narrator, Report, countdown, rule_now};
use crate::store::say;

impl GameState {
    /// For the coach, who talks of marks on the board. A side is X or O unless a person named it.
    pub fn narrator(&self) -> Narrator {
        let names = self.current.pair.names.each_ref();
        self.narrator_with(names.map(|name| name.given().map(say::verbatim)))
    }

    /// For turns and results, which name each side as its card does.
    pub fn announcer(&self, common: &Common) -> Narrator {
        self.narrator_with(self.card_names(common).map(Some))
    }

    /// `names` are in the order of the cards.
    fn narrator_with(&self, mut names: [Option<Msg>; 2]) -> Narrator {
        let setup = self.current.setup;
        if setup.you == Mark::O {
            names.reverse();
        }
        Narrator { you: setup.player().filter(|_| !self.is_spectator()), names }
    }

    pub fn report(&self, common: &Common) -> Report {
        let (announcer, board) = (self.announcer(common), self.current.moves.on_board());
        let narration = announcer.last_move(&board);
        if let Some(outcome) = board.position().outcome() {
            let result = self.match_result(common).map(|msg| vec![msg]);
            let words = result.unwrap_or_else(|| announcer.result(&board, outcome));
            return Report { narration, words };
        }
        if let Some(outcome) = self.current.resignation {
            return vec![self.who_resigned(outcome, common), announcer.winner(outcome)].into();
        }
        let mut words = vec![self.whose_turn(&announcer)];
        if self.current.check_turn().is_ok() && !self.has_lost_friend() {
            words.extend(board.position().is_dead().then(say::no_line_left).or(rule_now(&board)));
        }
        let is_riddle =
            self.current.setup.pairing() == (Kind::Vanishing, Opponent::Computer(Level::Perfect));
        words.extend((is_riddle && board.len() < 2).then(say::about_perfect_vanishing));
        words.extend(countdown(&board));
        Report { narration, words }
    }

    /// Who moves next in an unfinished game. Before the player's first move, it says their mark.
    fn whose_turn(&self, announcer: &Narrator) -> Msg {
        let (game, board) = (&self.current, self.current.moves.on_board());
        let (mover, played) = (announcer.name_of(board.turn()), board.played().len());
        match game.setup.opponent {
            _ if game.is_paused() => say::turn_here(board.turn()),
            _ if game.level_to_move().is_some() => say::thinking(mover),
            Opponent::Friend if played == 0 => say::goes_first(mover),
            Opponent::Friend => say::turn_of(mover),
            Opponent::Computer(_) if played < 2 => say::you_start(board.turn()),
            Opponent::Computer(_) => say::your_turn(),
            // While there is a friend, `FriendGame` reports instead.
            Opponent::Remote => say::friend_gone(),
        }
    }

    /// A word on a game that has ended. It is the coach's, unless that would be a criticism, which
    /// waits in the review.
    pub fn kind_word(&self, common: &Common) -> Option<Msg> {
        let review = self.review(common).filter(|_| self.current.is_over())?;
        let narrator = self.narrator();
        Some(match self.current.result() {
            _ if !review.is_critical => narrator.with_names(&review.headline),
            Some(GameResult::Loss) if narrator.you.is_some() => say::good_try(),
            _ => say::good_game(),
        })
    }

    fn who_resigned(&self, outcome: Outcome, common: &Common) -> Msg {
        match outcome {
            Outcome::Won(winner) if self.narrator().you == Some(winner.other()) => {
                say::you_resigned()
            }
            Outcome::Won(winner) => {
                let [first, second] = self.seat_names(common);
                say::resigned(if winner == self.current.setup.you { second } else { first })
            }
            Outcome::Draw => say::both_resigned(),
        }
    }

    /// Who has won the match, if this game ended it.
    fn match_result(&self, common: &Common) -> Option<Msg> {
        let score = common.records.match_score(&self.current.pair)?;
        let (winner, _) = score.decided.filter(|&(_, id)| id == self.current.id)?;
        let [wins, losses] = [winner, 1 - winner].map(|seat| score.wins[seat]);
        Some(say::wins_match(self.seat_names(common)[winner].clone(), wins, losses))
    }

    /// Why a game that has ended is not in the score.
    pub fn remark(&self) -> Option<Msg> {
        match self.current.scoring {
            _ if !self.current.is_over() => None,
            _ if self.current.moves.game.set_up() > 0 => Some(say::unscored_position()),
            Scoring::Linked => Some(say::unscored_link()),
            Scoring::Replay => Some(say::unscored_replay()),
            Scoring::StandIn => Some(say::unscored_stand_in()),
            Scoring::Counts | Scoring::CountsAlways | Scoring::InTotals => None,
        }
    }
}
