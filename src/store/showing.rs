//! What is shown along with the moves: a hint, one of the coach's animations, or an ending.

use std::rc::Rc;

use super::Milestone;
use crate::games::Game;
use crate::protocol::{Animation, Msg, Scene};
use crate::records::GameResult;

pub use crate::records::HintLevel;

/// How long a scene stays, and how much longer if it has words.
const SCENE_MS: u32 = 900;
const READING_MS: u32 = 1_100;

#[derive(Clone, Default)]
pub struct Showing {
    /// The position that it is about.
    game: Game,
    hint: Option<HintLevel>,
    ending: Option<(GameResult, Option<Milestone>)>,
    is_shared: bool,
    is_thinking_longer: bool,
    shares_answers: bool,
    is_by_link: bool,

    animation: Rc<Animation>,
    scene_index: usize,
}

impl Showing {
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Drops whatever belonged to the position before.
    pub fn move_to(&mut self, game: Game, keeps_ending: bool) {
        self.game = game;
        self.hint = None;
        self.is_by_link = false;
        self.ending.take_if(|_| !keeps_ending);
        (self.is_shared, self.is_thinking_longer, self.shares_answers) = (false, false, false);
    }

    pub const fn is_thinking_longer(&self) -> bool {
        self.is_thinking_longer
    }

    pub const fn set_thinking_longer(&mut self, is_on: bool) {
        self.is_thinking_longer = is_on;
    }

    /// Whether the player has asked for a study's link to show the values.
    pub const fn shares_answers(&self) -> bool {
        self.shares_answers
    }

    /// Whether a live game's link is its moves, and not its invitation.
    pub const fn is_by_link(&self) -> bool {
        self.is_by_link
    }

    pub const fn set_by_link(&mut self, is_by_link: bool) {
        self.is_by_link = is_by_link;
    }

    pub const fn toggle_answers(&mut self) {
        self.shares_answers = !self.shares_answers;
    }

    pub const fn hint(&self) -> Option<HintLevel> {
        self.hint
    }

    pub const fn set_hint(&mut self, level: Option<HintLevel>) {
        self.hint = level;
    }

    /// An ending that has just happened, and what it earned. An old one that is opened again has none.
    pub const fn ending(&self) -> Option<(GameResult, Option<Milestone>)> {
        self.ending
    }

    pub const fn set_ending(&mut self, ending: Option<(GameResult, Option<Milestone>)>) {
        self.ending = ending;
    }

    /// Whether the player has tried to share this position, other than by the share sheet.
    pub const fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub const fn set_shared(&mut self) {
        self.is_shared = true;
    }

    pub fn start_animation(&mut self, animation: Animation) {
        self.animation = Rc::new(animation);
        self.scene_index = 0;
    }

    pub const fn next_scene(&mut self) {
        self.scene_index += 1;
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.animation.get(self.scene_index)
    }

    /// How many milliseconds the scene stays. The last one stays for good.
    pub fn scene_duration(&self) -> Option<u32> {
        let scene = self.scene().filter(|_| self.scene_index + 1 < self.animation.len())?;
        Some(if scene.says.is_empty() { SCENE_MS } else { SCENE_MS + READING_MS })
    }

    /// The words of the scene, or of the last one before it that had any.
    pub fn animation_words(&self) -> Option<Vec<Msg>> {
        let so_far = self.animation.get(..=self.scene_index)?;
        Some(so_far.iter().rfind(|scene| !scene.says.is_empty())?.says.clone())
    }
}
