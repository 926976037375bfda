//! The buttons under the game in play.

use super::GameState;
use crate::engine::Level;
use crate::games::Kind;
use crate::protocol::{Hint, Lesson};
use crate::records::{GameResult, Opponent, Records, Setup};
use crate::store::{Suggestion, Suggestions};

impl GameState {
    /// `hint` is the one on the board, if there is one.
    pub fn suggestions(&self, hint: Option<&Hint>, records: &Records) -> Suggestions {
        let game = &self.current;
        if game.is_over() {
            return self.suggest_after_game(records);
        }
        match (self.next_step(hint), game.is_begun()) {
            (Some(step), true) => Suggestions::led_by(step, &[Suggestion::NewGame]),
            (Some(step), false) => Suggestions::led_by(step, &[]),
            (None, true) => Suggestions::led_by(Suggestion::NewGame, &[]),
            (None, false) => {
                Suggestions { main: self.suggest_before_game(records), others: vec![] }
            }
        }
    }

    /// What the game needs from the player, if that is something other than a move.
    fn next_step(&self, hint: Option<&Hint>) -> Option<Suggestion> {
        let (game, board) = (&self.current, self.current.moves.on_board());
        if self.has_lost_friend() {
            None
        } else if game.is_paused() {
            Some(Suggestion::PlayOn(board.turn()))
        } else if !game.drawing_moves().is_empty() {
            Some(Suggestion::FinishDraw)
        } else {
            hint?.way_back.filter(|&count| count >= board.set_up()).map(Suggestion::WayBack)
        }
    }

    /// There is nothing to suggest between the games of a match.
    fn suggest_before_game(&self, records: &Records) -> Option<Suggestion> {
        let Setup { kind, opponent, .. } = self.current.setup;
        let is_needed = |&lesson: &Lesson| kind.spec().needs_lesson && records.stars(lesson) == 0;
        match Lesson::for_board(kind).filter(is_needed) {
            _ if self.current.pair.in_match.is_some() => None,
            Some(lesson) => Some(Suggestion::LearnRules(lesson)),
            None if opponent.is_computer() => Some(Suggestion::PlayFriend),
            None => Some(Suggestion::PlayComputer),
        }
    }

    fn suggest_after_game(&self, records: &Records) -> Suggestions {
        let score = records.match_score(&self.current.pair);
        let ends_match = score.is_some_and(|score| !score.is_short_of(score.target));
        let again = if ends_match { Suggestion::NewMatch } else { Suggestion::PlayAgain };
        // A remote friend learns the result only from the link.
        if self.current.awaits_friend() {
            let send = Suggestion::SendByLink { is_needed: false };
            return Suggestions::led_by(again, &[Suggestion::Review, send]);
        }
        let others = [Suggestion::Review].into_iter().chain(self.offer(records)).collect();
        Suggestions { main: Some(again), others }
    }

    /// After a run of the same result, a game that should suit the player better.
    fn offer(&self, records: &Records) -> Option<Suggestion> {
        let (game, rematch) = (&self.current, self.current.rematch_setup());
        let (result, run) = self.tally(records).streak;
        let against = |index: usize| {
            Level::ALL.get(index).map(|&it| Setup { opponent: Opponent::Computer(it), ..rematch })
        };
        match (result, run, game.setup.opponent) {
            _ if game.result() != Some(result) => None,
            (GameResult::Win, 3.., Opponent::Computer(level)) => {
                against(level as usize + 1).map(Suggestion::HarderLevel)
            }
            (GameResult::Loss, 2.., Opponent::Computer(level)) => {
                against((level as usize).checked_sub(1)?).map(Suggestion::EasierLevel)
            }
            (GameResult::Draw, 3.., _) if game.setup.kind == Kind::Classic => {
                Some(Suggestion::OtherBoard(Setup { kind: Kind::Vanishing, ..rematch }))
            }
            _ => None,
        }
    }
}
