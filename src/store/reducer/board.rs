//! What every activity does with the board: moving, going back, hints and animations.

use crate::engine::Level;
use crate::games::Square;
use crate::protocol::{Animation, Msg};
use crate::records::{GameResult, Setting};
use crate::store::showing::HintLevel;
use crate::store::{Activity, Alarm, Milestone, Opponent, Page, Sound, Stage, State, say};

/// How long the other side takes over a move, at the least, so that the player sees it arrive.
const REPLY_DELAY_MS: u32 = 400;

impl State {
    /// The player's move, in whatever is on the board.
    pub(super) fn play_square(&mut self, square: Square) -> Result<(), Msg> {
        if self.activity().is_lesson_intro() {
            self.next_step(); // a child who taps the board wants to begin
            return Ok(());
        }
        if let Some(editor) = self.activity().editor() {
            self.cycle_square(editor.arrangement().clone(), square);
            return Ok(());
        }
        self.check_move(square)?;
        let board = self.shown_game();
        self.stop_animation();
        match self.sessions.activity_mut() {
            Activity::Play if self.connection.is_some() => {
                self.act_in_room(|round, _| round.game = board.after(square))
            }
            Activity::Play => {
                self.sessions.forget_replaced();
                self.make_move(square);
            }
            Activity::Study(_) => self.follow_in_study(board.after(square))?,
            activity => {
                if let Some(attempt) = activity.attempt_mut() {
                    attempt.play(square);
                }
            }
        }
        Ok(())
    }

    /// Takes over the moves of the plain HTML board: the player's, Medium's reply, and the player's
    /// second. A link or another tab may have changed the game meanwhile, so each is checked.
    pub(super) fn play_early_moves(&mut self, moves: &[Square], reply_in_ms: u32) {
        if !self.session().is_first_screen() {
            return;
        }
        for (index, &square) in moves.iter().enumerate() {
            let is_reply = index == 1;
            let is_mediums_turn = self.current_game().level_to_move() == Some(Level::Medium);
            if is_reply && is_mediums_turn && square != moves[0] {
                self.make_move(square);
            } else if is_reply || self.play_square(square).is_err() {
                break;
            }
        }
        // The marks are on screen already, so they make no sound.
        self.note_new_position();
        self.timers.start(Alarm::Reply, reply_in_ms);
    }

    /// Starts an activity, and brings the board into view.
    pub(super) fn begin(&mut self, activity: Activity) {
        if let list @ (Page::Learn | Page::Puzzles) = self.navigation.page() {
            // Back leads to the list, and not to whatever was on the board behind it.
            self.set_activity(Activity::Play);
            self.navigation.set_opened_from(Some(list));
        }
        self.set_activity(activity);
        self.navigation.go(Page::Play);
    }

    /// Starts an activity without changing the page.
    pub(super) fn set_activity(&mut self, activity: Activity) {
        if activity.is_play() {
            self.navigation.set_opened_from(None);
        }
        self.sessions.begin(activity);
        self.input.take_digit();
        self.stop_animation();
        self.showing.set_ending(None);
        self.note_new_position();
    }

    /// If the moves on the board have changed, plays the move's sound and starts the reply's delay.
    pub(super) fn follow_position(&mut self) {
        let (before, after) = (self.showing.game(), self.session().game());
        if after == *before {
            return;
        }
        if after.len() == before.len() + 1 && after.continues(before) {
            self.sound(Sound::Mark(before.turn()));
        }
        self.note_new_position();
    }

    /// Drops whatever belonged to the position before, and starts the reply's delay.
    pub(super) fn note_new_position(&mut self) {
        let game = self.session().game();
        if game.position().is_over() {
            self.input.take_digit();
        }
        self.input.set_touched(None);
        self.showing.move_to(game, self.is_ended());
        self.timers.start(Alarm::Reply, REPLY_DELAY_MS);
        if self.kind().spec().has_small_boards && self.check_turn().is_ok() {
            self.input.follow_play(self.kind(), &self.shown_game().position().legal_moves());
        }
    }

    /// `has_half_move` is whether a first digit or a first touch was waiting. Only that goes.
    pub(super) fn undo(&mut self, has_half_move: bool) -> Result<(), Msg> {
        if has_half_move {
            self.dismiss();
            return Ok(());
        }
        if let Activity::Edit(editor) = self.sessions.activity_mut()
            && editor.can_undo()
        {
            editor.undo();
            return Ok(());
        }
        if let Some(session) = self.sessions.replaced().cloned() {
            self.bring_back(session);
            return Ok(());
        }
        // A live game's moves stand, so going back through them is a study.
        if self.activity().is_play() && self.room().is_some() {
            self.start_study(false);
        }
        self.jump(self.undo_target().ok_or_else(say::nothing_to_undo)?);
        if self.activity().is_play() {
            let is_remote = self.current_game().setup.opponent == Opponent::Remote;
            self.notices.add(if is_remote { say::undone_apart() } else { say::undone() });
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Msg> {
        self.jump(self.redo_target().ok_or_else(say::nothing_to_redo)?);
        if self.activity().is_play() {
            self.notices.add(say::redone());
        }
        Ok(())
    }

    /// Shows the position after `count` moves.
    pub(super) fn jump(&mut self, count: usize) {
        self.stop_animation();
        match self.sessions.activity_mut() {
            Activity::Play => self.jump_in_game(count),
            Activity::Study(study) => study.jump(count),
            activity => {
                if let Some(attempt) = activity.attempt_mut() {
                    attempt.take_back(count);
                }
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Msg> {
        if self.activity().is_lesson_intro() {
            self.next_step();
            return Ok(());
        }
        // After a miss, the player wants help with the move that went wrong.
        let stage = self.activity().attempt().map(|attempt| attempt.stage);
        if matches!(stage, Some(Stage::Failed | Stage::Shown)) && !self.is_ended() {
            self.undo(false)?;
        }
        self.check_turn()?;
        self.follow_in_study(self.shown_game())?; // an animation may have gone beyond the study's moves
        self.stop_animation();
        if self.session().game() != *self.showing.game() {
            self.note_new_position();
        }
        // A second press that comes before the idea has been shown must not skip it.
        let level = if self.hint().is_some() { HintLevel::Answer } else { HintLevel::Idea };
        self.count_hint(level);
        self.showing.set_hint(Some(level));
        self.input.set_touched(None);
        Ok(())
    }

    /// Puts away the hint, and any first touch.
    pub(super) const fn dismiss(&mut self) {
        self.showing.set_hint(None);
        self.input.set_touched(None);
    }

    pub(super) fn play_animation(&mut self, animation: Animation) {
        self.showing.start_animation(animation);
        self.open_scene();
    }

    pub(super) fn stop_animation(&mut self) {
        self.play_animation(Animation::new());
    }

    pub(super) fn next_scene(&mut self) {
        self.showing.next_scene();
        self.open_scene();
    }

    /// A scene takes over the board and the status, until it is time for the next.
    fn open_scene(&mut self) {
        match self.showing.scene_duration() {
            Some(milliseconds) => self.timers.start(Alarm::Scene, milliseconds),
            None => self.timers.cancel(Alarm::Scene),
        }
        if self.showing.scene().is_some() {
            self.dismiss();
        }
    }

    /// Marks an ending that has just happened.
    pub(super) fn mark_ending(&mut self, finish: GameResult, milestone: Option<Milestone>) {
        self.showing.set_ending(Some((finish, milestone)));
        self.sound(if milestone.is_some() { Sound::Milestone } else { Sound::Ending(finish) });
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        match sound {
            _ if !self.is_on(Setting::Sound) => {}
            Sound::Mark(_) => self.cues.mark_sound.fire(sound),
            Sound::Ending(_) | Sound::Milestone => self.cues.ending_sound.fire(sound),
        }
    }
}
