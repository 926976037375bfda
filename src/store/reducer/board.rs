//! Intents that apply to whatever is on the board, each passed on to that activity.

use crate::games::{Arrangement, Square};
use crate::protocol::Msg;
use crate::records::HintLevel;
use crate::store::common::{Common, Sound};
use crate::store::friends::FriendsIntent;
use crate::store::lesson::LessonIntent;
use crate::store::study::StudyIntent;
use crate::store::{Activity, Attempt, PositionIntent, Stage, State, say, selectors};

// Moving.
impl State {
    /// The player's move. For the game in play, `game/turn.rs` has the rest of the story.
    pub(super) fn play_square(&mut self, square: Square) -> Result<(), Msg> {
        if self.start_lesson_from_intro() {
            return Ok(());
        }
        if self.activity() != Activity::Editor {
            self.check_move(square)?;
        }
        // In a study, the move follows whatever an animation has put on the board.
        let shown = self.shown_game();
        self.stop_animation();
        match self.activity() {
            Activity::Game if self.friend_game().is_some() => {
                self.friends.play(&[square], &mut self.common)
            }
            Activity::Game => self.game.play(square, &mut self.common),
            Activity::Study => self.study.follow(shown.after(square))?,
            Activity::Editor => {
                self.editor.cycle(square, &mut self.common);
                self.board.input.focus(square);
            }
            Activity::Puzzle | Activity::Lesson => {
                self.change_attempt(|attempt, common| attempt.play(square, common));
            }
        }
        Ok(())
    }

    /// A child who taps the board or Hint during a lesson's introduction wants to begin. Returns
    /// true if that was the case.
    fn start_lesson_from_intro(&mut self) -> bool {
        let is_intro = self.activity() == Activity::Lesson && self.lesson.current().is_intro();
        if is_intro {
            self.lesson.reduce(LessonIntent::Next, &mut self.common);
        }
        is_intro
    }

    pub(super) fn touch(&mut self, square: Square) -> Result<(), Msg> {
        let is_first =
            self.kind().spec().needs_two_taps && self.board.input.touched() != Some(square);
        if is_first && self.check_move(square).is_ok() {
            self.board.input.set_touched(Some(square));
            return Ok(());
        }
        self.play_square(square)
    }

    pub(super) fn play_early_moves(&mut self, moves: &[Square], reply_in_ms: u32) {
        if self.session().is_first_screen() && self.friend_game().is_none() {
            self.game.play_early_moves(moves, reply_in_ms, &mut self.common);
            // The marks are on the screen already, so they make no sound.
            self.position_changed();
        }
    }
}

// Going back and forth.
impl State {
    pub(super) fn undo(&mut self) -> Result<(), Msg> {
        match self.activity() {
            Activity::Editor if self.editor.can_undo() => {
                self.editor.undo(&mut self.common);
                return Ok(());
            }
            Activity::Game => {
                if let Some(session) = self.game.replaced().cloned() {
                    self.bring_back(session);
                    return Ok(());
                }
                if let Some(game) = self.friend_game() {
                    if game.can_take_back() {
                        return self.reduce_friends(FriendsIntent::TakeBack);
                    }
                    // The friend has the moves, so going back through them is a study.
                    self.reduce_study(StudyIntent::Open)?;
                    self.run_commands();
                }
            }
            _ => {}
        }
        self.jump(self.undo_target().ok_or_else(say::nothing_to_undo)?);
        self.say_if_at_game(say::undone());
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Msg> {
        self.check_help_with_board()?;
        self.jump(self.redo_target().ok_or_else(say::nothing_to_redo)?);
        self.say_if_at_game(say::redone());
        Ok(())
    }

    /// Shows the position after `count` moves.
    pub(super) fn jump(&mut self, count: usize) {
        self.stop_animation();
        match self.activity() {
            Activity::Game => self.game.jump(count, &mut self.common),
            Activity::Study => self.study.jump(count),
            Activity::Editor => {}
            Activity::Puzzle | Activity::Lesson => self.change_attempt(|it, _| it.take_back(count)),
        }
    }
}

// Help.
impl State {
    pub(super) fn ask_for_hint(&mut self) -> Result<(), Msg> {
        self.check_help_with_board()?;
        if self.start_lesson_from_intro() {
            return Ok(());
        }
        // After a miss, the player wants help with the move that went wrong.
        let stage = self.attempt().map(|attempt| attempt.stage);
        if matches!(stage, Some(Stage::Failed | Stage::Shown)) && !self.is_over() {
            self.undo()?;
        }
        self.check_turn()?;
        if self.activity() == Activity::Study {
            // An animation may have gone beyond the study's moves.
            self.study.follow(self.shown_game())?;
        }
        self.stop_animation();
        if self.activity_game() != *self.board.last_seen() {
            self.position_changed();
        }
        // A second press that comes before the idea has been shown must not skip it.
        let level =
            if selectors::hint(self).is_some() { HintLevel::Answer } else { HintLevel::Idea };
        self.board.show_hint(level);
        match self.activity() {
            Activity::Puzzle => self.puzzle.count_hint(level, &mut self.common),
            Activity::Lesson => self.lesson.count_slip(&mut self.common),
            Activity::Game | Activity::Study | Activity::Editor => {}
        }
        Ok(())
    }

    pub(super) fn show_answer(&mut self) {
        self.stop_animation();
        match self.activity() {
            Activity::Puzzle => self.puzzle.show_answer(&mut self.common),
            Activity::Lesson => self.lesson.show_answer(&mut self.common),
            Activity::Game | Activity::Study | Activity::Editor => {}
        }
    }

    pub(super) fn toggle_values(&mut self) -> Result<(), Msg> {
        self.check_help_with_board()?;
        self.stop_animation();
        match self.activity() {
            Activity::Study => self.study.toggle_values(),
            _ => self.game.toggle_values(&mut self.common),
        }
        Ok(())
    }

    pub(super) fn describe(&mut self) {
        for sentence in selectors::position_in_words(self) {
            self.common.notices.add(sentence);
        }
    }

    pub(super) fn reduce_study(&mut self, intent: StudyIntent) -> Result<(), Msg> {
        if intent == StudyIntent::Open {
            self.check_help_with_game()?;
        }
        self.stop_animation();
        self.study.reduce(intent, &self.game, &mut self.common)
    }

    pub(super) fn reduce_position(&mut self, intent: PositionIntent) -> Result<(), Msg> {
        let (position, common) = (self.reachable_game()?, &mut self.common);
        match intent {
            PositionIntent::Study => self.study.open_moves(position, true, &self.game, common),
            PositionIntent::Edit => self.editor.open(Arrangement::of(&position), common),
            _ if position.position().is_over() => return Err(say::game_over()),
            PositionIntent::PlayComputer => {
                let game = self.game.game_from_position(position, common);
                self.start_game(game);
                self.game.save(None, &mut self.common);
            }
        }
        Ok(())
    }
}

// Keeping the board in step with its activity.
impl State {
    /// If the moves on the board have changed, tells the features that depend on them. One new move
    /// plays its sound.
    pub(super) fn follow_position(&mut self) {
        let (before, after) = (self.board.last_seen(), self.activity_game());
        if after == *before {
            return;
        }
        if after.len() == before.len() + 1 && after.continues(before) {
            self.common.play_sound(Sound::Mark(before.turn()));
        }
        self.position_changed();
    }

    /// Drops whatever belonged to the position before.
    pub(super) fn position_changed(&mut self) {
        self.board.set_game(self.activity_game(), self.is_over());
        self.sharing.reset_choices();
        self.study.stop_thinking();
        let shown = self.shown_game();
        if shown.kind().spec().has_small_boards && self.check_turn().is_ok() {
            self.board.input.follow_play(shown.kind(), &shown.position().legal_moves());
        }
    }

    fn stop_animation(&mut self) {
        self.board.stop_animation(&mut self.common.timers);
    }

    /// Changes the attempt at a puzzle or at a lesson's step, if one is on the board.
    pub(super) fn change_attempt(&mut self, change: impl FnOnce(&mut Attempt, &mut Common)) {
        let attempt = match self.activity() {
            Activity::Puzzle => self.puzzle.attempt_mut(),
            Activity::Lesson => self.lesson.attempt_mut(),
            Activity::Game | Activity::Study | Activity::Editor => None,
        };
        if let Some(attempt) = attempt {
            change(attempt, &mut self.common);
        }
    }
}
