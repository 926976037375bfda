mod coaching;
mod formats;
mod play;
mod properties;

use super::*;
use crate::engine::PAGE_BUDGET;
use crate::testing::square;

impl State {
    fn from_link(fragment: &str) -> Self {
        let mut state = Self::default();
        state.apply(Action::OpenLink(fragment.into()));
        state
    }

    /// Does the task that the state is waiting for, as the page would.
    fn work(&mut self, seed: u64) -> bool {
        let Some(task) = self.task() else { return false };
        self.apply(Action::Answered(task, task.run(seed, PAGE_BUDGET, &mut |_| ())));
        true
    }

    fn settle(&mut self) {
        assert!((0..100).any(|seed| !self.work(seed)), "the tasks never end");
    }

    fn perform(&mut self, action: Action) -> String {
        self.apply(action);
        self.settle();
        self.said()
    }

    fn click(&mut self, numbers: &[usize]) {
        numbers.iter().for_each(|&number| self.apply(Action::Play(square(number))));
    }

    /// Makes the computer play this square.
    fn reply(&mut self, number: usize) {
        self.apply(Action::Answered(self.task().unwrap(), Answer::Move(Some(square(number)))));
    }

    fn moves(&self) -> Vec<usize> {
        self.shown().moves().iter().map(|square| square.number()).collect()
    }

    fn said(&self) -> String {
        self.status().join(" ")
    }

    fn score(&self) -> [u32; 3] {
        let settings = self.table.session.settings();
        self.record.tally((settings.variant, settings.opponent)).counts
    }

    fn reloaded(&self) -> Self {
        Self::new(Save::parse(&self.save().to_string()).unwrap(), self.tab + 1)
    }
}
