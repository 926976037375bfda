//! What happens in one feature because of another: every [`Command`], and changing what is open.

use crate::store::common::Command;
use crate::store::game::OpenGame;
use crate::store::navigation::NavigationIntent;
use crate::store::{Activity, Dialog, State, say};

impl State {
    /// Carries out what the features have asked for, in order.
    pub(super) fn run_commands(&mut self) {
        while let Some(command) = self.common.next_command() {
            self.run(command);
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Show(activity) => self.show(activity),
            Command::Navigate(intent) => self.navigate(intent),
            Command::CloseDialog(dialog) => {
                if self.navigation.dialog() == Some(dialog) {
                    self.navigation.close_dialog();
                }
            }
            Command::Animate(animation) => self.board.animate(animation, &mut self.common.timers),
            Command::ShowResult(activity, result, milestone) => {
                if self.activity() == activity {
                    self.board.show_result(result, milestone, &mut self.common);
                }
            }

            Command::StartGame(game) => self.start_game(game),
            Command::ResumeGame(game) => {
                self.friends.wake(game.id, &mut self.common);
                self.replace_game(game);
                self.navigation.show(Activity::Game, false);
                // Undo is for this game's moves. The game that it replaced is in the list.
                self.game.forget_replaced();
                self.common.notices.clear();
            }
            Command::LeaveGame(setup) => self.leave_game(setup),
            Command::GameDeleted(id) => {
                self.game.forget_game(id);
                if self.game.current().id == id {
                    self.reload_game();
                }
            }
            Command::GameUndeleted(game) => self.game.set_current(game),

            Command::SwitchPlayer(id) => self.switch_player(id),
            Command::ChoosePlayer(id) => self.choose_player(id),

            Command::StudyDeleted => {
                if self.activity() == Activity::Study || self.navigation.is_over_study() {
                    self.clear_board();
                }
            }
            Command::Retry(puzzle) => self.puzzle.open_retry(puzzle, &mut self.common),
            Command::PuzzleRefused(why) => {
                self.navigation.return_to_checkpoint();
                self.activity_changed();
                self.common.notices.replace(why);
            }
        }
    }

    pub(super) fn navigate(&mut self, intent: NavigationIntent) {
        if intent == NavigationIntent::OpenDialog(Dialog::Share) {
            self.link_shared();
        }
        let before = self.activity();
        if let Some(session) = self.navigation.reduce(intent) {
            self.bring_back(session);
        } else if self.activity() != before {
            self.activity_changed();
            if self.navigation.is_showing(Activity::Game) {
                self.common.notices.add(say::resumed());
            }
        }
    }

    /// Puts an activity on the board, and brings the board into view.
    pub(super) fn show(&mut self, activity: Activity) {
        let is_puzzle = activity == Activity::Puzzle;
        if is_puzzle {
            self.navigation.set_checkpoint();
        }
        // A review's note offers a lesson and a second try, and both lead back to it.
        let keeps_study =
            activity == Activity::Lesson || (is_puzzle && self.puzzle.current().is_retry());
        self.navigation.show(activity, keeps_study);
        self.activity_changed();
    }

    /// Makes `game` the game in play, and brings it into view.
    pub(super) fn start_game(&mut self, game: OpenGame) {
        self.replace_game(game);
        self.navigation.close_all();
    }

    /// Makes `game` the game in play, and puts it on the board. Any page stays open over it.
    pub(super) fn replace_game(&mut self, game: OpenGame) {
        self.game.replace(game, self.session(), &mut self.common);
        self.clear_board();
        self.common.effects.focus_board.trigger(());
    }

    /// Brings the game in play up to date with its record. If that changes it, a review of it or a
    /// second try at one of its moves is closed.
    pub(super) fn reload_game(&mut self) {
        let is_about_game = match self.activity() {
            Activity::Game => true,
            Activity::Study => !self.study.has_own_moves(),
            Activity::Puzzle => self.puzzle.current().is_retry(),
            Activity::Editor | Activity::Lesson => false,
        };
        if self.game.reload(&mut self.common) && is_about_game {
            self.clear_board();
        }
    }

    /// Closes any activity that lies over the game in play. Any page stays open.
    pub(super) fn clear_board(&mut self) {
        self.navigation.clear_board();
        self.activity_changed();
    }

    /// Prepares the board for the activity that has just come on it.
    pub(super) fn activity_changed(&mut self) {
        if self.activity() == Activity::Lesson {
            self.lesson.resume();
        }
        self.change_attempt(|attempt, _| attempt.resume());
        self.board.reset(&mut self.common.timers);
        self.position_changed();
    }
}
