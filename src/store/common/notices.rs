//! The messages that the player's last action caused. They stay until the next one.

use crate::protocol::Msg;

#[derive(Clone, Default)]
pub struct Notices {
    news: Vec<Msg>,
    refusal: Option<Msg>,
    serial: u32,
}

impl Notices {
    /// The news, and then any refusal.
    pub fn all(&self) -> Vec<Msg> {
        self.news.iter().chain(&self.refusal).cloned().collect()
    }

    /// It changes with each action of the player's, so that the same words can be announced twice.
    pub const fn serial(&self) -> u32 {
        self.serial
    }

    pub const fn has_refusal(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn add(&mut self, news: Msg) {
        self.news.push(news);
    }

    pub fn set_refusal(&mut self, reason: Option<Msg>) {
        self.refusal = reason;
    }

    pub fn clear(&mut self) {
        *self = Self { serial: self.serial + 1, ..Self::default() };
    }

    /// Makes `news` the only thing that is said.
    pub fn replace(&mut self, news: Msg) {
        self.clear();
        self.add(news);
    }
}
