//! What the status line says about the game in play, and the buttons under it.

use super::GameState;
use crate::engine::Level;
use crate::games::{Kind, Mark, Outcome};
use crate::protocol::{Hint, Lesson, Msg};
use crate::records::{GameResult, Opponent, Records, Scoring, Setup};
use crate::store::common::Common;
use crate::store::report::{Narrator, Report, countdown, rule_now};
use crate::store::{Suggestion, Suggestions, say};

/// How many wins in a row bring the offer of the next level, and how many draws, of another board.
const RUN: u32 = 3;

impl GameState {
    pub fn narrator(&self) -> Narrator {
        let (setup, mut names) = (self.current.setup, self.current.pair.names.clone());
        if setup.you == Mark::O {
            names.reverse();
        }
        Narrator { you: setup.player().filter(|_| !self.is_spectator()), names }
    }

    pub fn report(&self, common: &Common) -> Report {
        let (narrator, board) = (self.narrator(), self.current.moves.on_board());
        let mut narration = narrator.last_move(&board);
        if let Some(outcome) = board.position().outcome() {
            let result = self.match_result(common).map(|msg| vec![msg]);
            let words = result.unwrap_or_else(|| narrator.result(&board, outcome));
            return Report { narration, words };
        }
        if let Some(outcome) = self.current.resignation {
            return vec![self.who_resigned(outcome, common), narrator.winner(outcome)].into();
        }
        let advice = self.advice();
        if advice.is_none() {
            narration.push(match self.current.setup.opponent {
                _ if self.current.level_to_move().is_some() => say::thinking(board.turn()),
                Opponent::Friend => say::turn_of(&narrator.name_of(board.turn())),
                _ => say::your_turn(),
            });
        }
        if self.current.check_turn().is_ok() {
            narration.extend(rule_now(&board));
        }
        Report { narration, words: advice.into_iter().chain(countdown(&board)).collect() }
    }

    /// What to do next in an unfinished game, unless that is simply to take turns.
    fn advice(&self) -> Option<Msg> {
        let (game, board) = (&self.current, self.current.moves.on_board());
        let is_start = board.played().is_empty();
        Some(match game.setup.pairing() {
            (Kind::Vanishing, Opponent::Computer(Level::Perfect)) if board.len() < 2 => {
                say::about_perfect_vanishing()
            }
            _ if game.is_paused() => say::turn_here(board.turn()),
            _ if game.awaits_friend() && is_start => say::invite_friend(),
            _ if game.awaits_friend() => say::send_to_friend(),
            _ if game.level_to_move().is_some() => return None,
            _ if board.position().is_dead() => say::no_line_left(),
            (_, Opponent::Friend) if is_start => {
                say::goes_first(&self.narrator().name_of(board.turn()))
            }
            (_, Opponent::Computer(_)) if is_start => say::you_start(),
            _ => return None,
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
        let score = self.current.match_score().filter(|_| self.current.scoring.counts())?;
        let winner = score.winner()?;
        let [wins, losses] = [winner, 1 - winner].map(|seat| usize::from(score.wins[seat]));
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

    /// `hint` is the one on the board, if there is one.
    pub fn suggestions(&self, hint: Option<&Hint>, common: &Common) -> Suggestions {
        let game = &self.current;
        if game.is_over() {
            return self.suggest_after_game(&common.records);
        }
        let is_under_way = game.is_begun() || game.pair.match_score.is_some();
        let others = if is_under_way { Vec::new() } else { self.suggest_before_game(common) };
        Suggestions { main: self.suggest_in_game(hint), others }
    }

    fn suggest_before_game(&self, common: &Common) -> Vec<Suggestion> {
        let (Setup { kind, opponent, .. }, records) = (self.current.setup, &common.records);
        let is_needed = |&lesson: &Lesson| kind.spec().needs_lesson && records.stars(lesson) == 0;
        let first = match Lesson::for_board(kind).filter(is_needed) {
            Some(lesson) => Suggestion::LearnRules(lesson),
            None if opponent.is_computer() => Suggestion::PlayFriend,
            None => Suggestion::PlayComputer,
        };
        let today = common.now.today;
        let daily = Suggestion::Daily(today, records.daily_streak(today));
        [first].into_iter().chain((!records.is_daily_solved(today)).then_some(daily)).collect()
    }

    fn suggest_in_game(&self, hint: Option<&Hint>) -> Option<Suggestion> {
        let (game, board) = (&self.current, self.current.moves.on_board());
        if game.awaits_friend() {
            Some(if board.len() == 0 { Suggestion::SendInvitation } else { Suggestion::SendMove })
        } else if game.is_paused() {
            Some(Suggestion::PlayOn(board.turn()))
        } else if !game.drawing_moves().is_empty() {
            Some(Suggestion::FinishDraw)
        } else {
            let way_back = hint?.way_back.filter(|&count| count >= board.set_up());
            way_back.filter(|_| game.setup.opponent != Opponent::Remote).map(Suggestion::WayBack)
        }
    }

    fn suggest_after_game(&self, records: &Records) -> Suggestions {
        let (game, rematch) = (&self.current, self.current.rematch_setup());
        let (last, run) = self.tally(records).streak;
        let ends_run_of = |result| game.result() == Some(result) && last == result && run >= RUN;
        let next_level = match game.setup.opponent {
            Opponent::Computer(level) => Level::ALL.get(level as usize + 1),
            Opponent::Friend | Opponent::Remote => None,
        };
        let ends_match = game.match_score().is_some_and(|score| score.winner().is_some());
        let again = if ends_match { Suggestion::NewMatch } else { Suggestion::PlayAgain };

        if game.awaits_friend() {
            Suggestions::led_by(Suggestion::SendMove, &[again])
        } else if let Some(&level) = next_level.filter(|_| ends_run_of(GameResult::Win)) {
            let harder = Setup { opponent: Opponent::Computer(level), ..rematch };
            Suggestions::led_by(Suggestion::NextLevel(harder), &[again])
        } else if game.setup.kind == Kind::Classic && ends_run_of(GameResult::Draw) {
            let vanishing = Setup { kind: Kind::Vanishing, ..rematch };
            Suggestions::led_by(again, &[Suggestion::OtherBoard(vanishing)])
        } else if game.result() == Some(GameResult::Loss) {
            Suggestions::led_by(Suggestion::SeeWhy, &[again])
        } else {
            Suggestions::led_by(again, &[Suggestion::Review])
        }
    }
}
