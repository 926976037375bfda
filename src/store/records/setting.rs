//! The player's settings, each a record of its own.

use strum::{Display, EnumString};

use super::{Key, Record, Records};
use crate::coach::ladder::Rating;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    /// Whether free squares show what they are worth.
    Values,
    Sound,
    /// Whether N, H and the digits act as shortcuts. Speech input can press them by accident.
    Shortcuts,
    /// Whether the move field and the table of keys show on a touch screen.
    Keyboard,
    FirstName,
    SecondName,
    Language,
    /// The player's place on the ladder of puzzles.
    Rating,
    /// The origin given to this device's save in format 1. It stays out of copies, as does the next.
    Origin,
    /// The fingerprint of that save when it was last read.
    Imported,
}

impl Setting {
    /// The most characters in a value, which is room for a name.
    pub const LONGEST: usize = 16;

    pub fn key(self) -> Key {
        format!("setting {self}")
    }

    pub const fn is_of_this_device(self) -> bool {
        matches!(self, Self::Origin | Self::Imported)
    }
}

impl Records {
    /// A setting's value, which is empty until it is set.
    pub fn setting(&self, setting: Setting) -> &str {
        match self.get(&setting.key()) {
            Some(Record::Setting(_, value)) => value,
            _ => "",
        }
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        match self.setting(setting) {
            "on" => true,
            "off" => false,
            _ => setting == Setting::Shortcuts,
        }
    }

    pub fn switch(&mut self, setting: Setting, is_on: bool) {
        self.set_setting(setting, if is_on { "on" } else { "off" });
    }

    pub fn number(&self, setting: Setting) -> Option<u32> {
        self.setting(setting).parse().ok()
    }

    pub fn set_setting(&mut self, setting: Setting, value: &str) {
        // The characters in this range would reverse the sentence that a name is put in.
        let is_plain = |it: &char| !it.is_control() && !('\u{202A}'..='\u{202E}').contains(it);
        let plain = value.trim().chars().filter(is_plain);
        self.put(Record::Setting(setting, plain.take(Setting::LONGEST).collect()));
    }

    pub fn set_number(&mut self, setting: Setting, number: u32) {
        self.set_setting(setting, &number.to_string());
    }

    pub fn rating(&self) -> Rating {
        let earned =
            || Rating::from_solved(self.carried().fold(0, |n, old| old.puzzles_solved.max(n)));
        self.number(Setting::Rating).map_or_else(earned, Rating)
    }
}
