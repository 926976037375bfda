//! What the board shows besides the moves: a half-chosen move, a hint, an animation or an ending.

mod input;

use std::rc::Rc;

pub use input::{Direction, Input, Typing};

use super::Milestone;
use super::common::{Common, Sound, TimerKind, Timers};
use crate::games::Game;
use crate::protocol::{Animation, Msg, Scene};
use crate::records::{GameResult, HintLevel};

/// How long a scene stays, and how much longer if it has words.
const SCENE_MS: u32 = 900;
const READING_MS: u32 = 1_100;

#[derive(Clone, Default)]
pub struct BoardState {
    /// It is a small state of its own, with private fields.
    pub input: Input,
    /// The activity's moves when they last changed. All of this is about that position.
    last_seen: Game,
    hint: Option<HintLevel>,
    ending: Option<(GameResult, Option<Milestone>)>,
    animation: Rc<Animation>,
    scene_index: usize,
}

// Selectors.
impl BoardState {
    pub const fn last_seen(&self) -> &Game {
        &self.last_seen
    }

    /// How much of the hint the player has asked for.
    pub const fn hint(&self) -> Option<HintLevel> {
        self.hint
    }

    /// The ending that has just happened. A finished game that is opened again has none.
    pub fn ending(&self) -> Option<GameResult> {
        Some(self.ending?.0)
    }

    /// What that ending earned.
    pub fn milestone(&self) -> Option<Milestone> {
        self.ending?.1
    }

    /// The scene that an animation has reached. Its last scene stays until the player acts.
    pub fn scene(&self) -> Option<&Scene> {
        self.animation.get(self.scene_index)
    }

    /// The words of the scene, or of the last one before it that had any.
    pub fn animation_words(&self) -> Option<Vec<Msg>> {
        let so_far = self.animation.get(..=self.scene_index)?;
        Some(so_far.iter().rfind(|scene| !scene.says.is_empty())?.says.clone())
    }
}

// Changes, which the root reducer makes.
impl BoardState {
    /// Drops whatever belonged to the position before. An ending stays only if `is_over`.
    pub fn set_game(&mut self, game: Game, is_over: bool) {
        if game.position().is_over() {
            self.input.take_typing();
        }
        if game.kind() != self.last_seen.kind() {
            self.input.change_board();
        }
        self.last_seen = game;
        self.dismiss();
        self.ending.take_if(|_| !is_over);
    }

    /// Drops whatever belonged to the activity before.
    pub fn reset(&mut self, timers: &mut Timers) {
        self.input.take_typing();
        self.stop_animation(timers);
        self.ending = None;
    }

    pub const fn show_hint(&mut self, level: HintLevel) {
        self.dismiss();
        self.hint = Some(level);
    }

    /// Hides the hint, and any first touch.
    pub const fn dismiss(&mut self) {
        self.hint = None;
        self.input.set_touched(None);
    }

    pub fn show_result(
        &mut self,
        result: GameResult,
        earned: Option<Milestone>,
        common: &mut Common,
    ) {
        self.ending = Some((result, earned));
        common.play_sound(if earned.is_some() { Sound::Milestone } else { Sound::Ending(result) });
    }

    pub fn animate(&mut self, animation: Animation, timers: &mut Timers) {
        self.animation = Rc::new(animation);
        self.show_scene(0, timers);
    }

    pub fn stop_animation(&mut self, timers: &mut Timers) {
        self.animate(Animation::new(), timers);
    }

    pub fn next_scene(&mut self, timers: &mut Timers) {
        self.show_scene(self.scene_index + 1, timers);
    }

    fn show_scene(&mut self, index: usize, timers: &mut Timers) {
        self.scene_index = index;
        timers.cancel(TimerKind::Scene);
        let Some(scene) = self.animation.get(index) else { return };
        if index + 1 < self.animation.len() {
            let reading = if scene.says.is_empty() { 0 } else { READING_MS };
            timers.start(TimerKind::Scene, SCENE_MS + reading);
        }
        self.dismiss();
    }
}
