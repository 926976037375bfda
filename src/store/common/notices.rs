//! The messages that the player's last action caused. They stay until the next one.

use crate::protocol::Msg;
use crate::store::Suggestion;

#[derive(Clone, Default)]
pub struct Notices {
    /// What could not be read from storage. It is said only once, so a link or a friend's move must
    /// not clear it before the player has seen it.
    problems: Vec<Msg>,
    news: Vec<Msg>,
    refusal: Option<Msg>,
    /// Something that the page suggests unasked, and the button that does it.
    offer: Option<(Msg, Suggestion)>,
    serial: u32,
}

impl Notices {
    /// Any problems, the news, and then any refusal.
    pub fn all(&self) -> Vec<Msg> {
        self.problems.iter().chain(&self.news).chain(&self.refusal).cloned().collect()
    }

    /// It changes with each action of the player's, so that the same words can be announced twice.
    pub const fn serial(&self) -> u32 {
        self.serial
    }

    pub fn is_empty(&self) -> bool {
        self.all().is_empty() && self.offer.is_none()
    }

    pub const fn has_refusal(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn add(&mut self, news: Msg) {
        self.news.push(news);
    }

    pub fn add_problem(&mut self, problem: Msg) {
        self.problems.push(problem);
    }

    pub const fn offer(&self) -> Option<&(Msg, Suggestion)> {
        self.offer.as_ref()
    }

    pub fn set_offer(&mut self, reason: Msg, button: Suggestion) {
        self.offer = Some((reason, button));
    }

    pub fn set_refusal(&mut self, reason: Option<Msg>) {
        self.refusal = reason;
    }

    /// Clears all but the problems.
    pub fn clear(&mut self) {
        let problems = std::mem::take(&mut self.problems);
        *self = Self { problems, serial: self.serial + 1, ..Self::default() };
    }

    /// The player has acted, and so has had the chance to read everything.
    pub fn clear_all(&mut self) {
        self.problems.clear();
        self.clear();
    }

    /// Makes `news` the only news.
    pub fn replace(&mut self, news: Msg) {
        self.clear();
        self.add(news);
    }
}
