//! The part of the state that every feature may read and change.

mod command;
mod effects;
mod notices;
mod timers;
mod worker;

use std::collections::VecDeque;

pub use command::Command;
pub use effects::{Effect, Effects, Share, Sound};
pub use notices::Notices;
pub use timers::{Timer, TimerKind, Timers};
pub use worker::{WorkerEvent, WorkerState};

use super::navigation::NavigationIntent;
use super::{Dialog, Language, Moment, say};
use crate::protocol::Msg;
use crate::records::{Changes, Opponent, Records, Setting};

/// A feature's reducer is handed its own state and this, and can change nothing else.
#[derive(Clone, Default)]
pub struct Common {
    /// The time of the action that is being reduced, and its random seed.
    pub now: Moment,
    pub device: Device,
    /// All that is stored. `use_saving` writes each change to storage.
    pub records: Records,
    pub notices: Notices,
    pub timers: Timers,
    pub worker: WorkerState,
    pub effects: Effects,
    /// What features have asked of the root reducer. It is empty between actions.
    commands: VecDeque<Command>,
}

/// What the page knows of the device that it runs on.
#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The first of ours among the languages that the browser prefers.
    pub language: Option<Language>,
    /// Whether its main input is a finger, so that it may well have no keyboard.
    pub is_touch_screen: bool,
    /// The origin of the relay for games with friends, if the site was built with one.
    pub relay: Option<String>,
}

impl Device {
    /// The relay's address without its scheme, to show to the player.
    pub fn relay_host(&self) -> Option<&str> {
        self.relay.as_deref()?.rsplit('/').next()
    }

    /// How moves reach a friend who is far away.
    pub fn about_remote_play(&self) -> Msg {
        self.relay_host().map_or_else(|| say::about_opponent(Opponent::Remote), say::about_relay)
    }
}

impl Common {
    pub(super) fn new(now: Moment, device: Device, records: Records) -> Self {
        Self { now, device, records, ..Self::default() }
    }

    /// Asks the root reducer for a change in another feature, as a component emits a callback to
    /// its parent. `reducer/commands.rs` carries it out, once the feature's reducer has returned.
    pub(super) fn emit(&mut self, command: Command) {
        self.commands.push_back(command);
    }

    /// Shorthand for the command that opens a dialog.
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.emit(Command::Navigate(NavigationIntent::OpenDialog(dialog)));
    }

    pub(super) fn next_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }

    /// Whether a setting is on. Until it is first switched, that may depend on the device.
    pub fn is_on(&self, setting: Setting) -> bool {
        match (self.records.setting(setting), setting) {
            ("", Setting::Shortcuts) => true,
            ("", Setting::Keyboard) => !self.device.is_touch_screen,
            (value, _) => value == "on",
        }
    }

    /// The timestamp for a record that is changed now.
    pub(super) fn timestamp(&self) -> u32 {
        self.records.next_timestamp(self.now.seconds)
    }

    /// Merges in records that were read from storage, and reports any newly found damage.
    pub(super) fn load_records(&mut self, changes: Changes) {
        let damaged = self.records.load(changes);
        if damaged > 0 {
            self.notices.add_problem(say::records_damaged(damaged));
        }
    }

    pub(super) fn play_sound(&mut self, sound: Sound) {
        match sound {
            _ if !self.is_on(Setting::Sound) => {}
            Sound::Mark(_) => self.effects.mark_sound.trigger(sound),
            Sound::Ending(_) | Sound::Milestone => self.effects.ending_sound.trigger(sound),
        }
    }
}
