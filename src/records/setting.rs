//! The device's settings, each a record of its own.

use strum::{Display, EnumString};

use super::{Key, Record, Records};
use crate::records::{Name, Names};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    /// Whether free squares show what they are worth.
    Values,
    Sound,
    /// Whether lessons, hints and results are spoken.
    ReadAloud,
    /// Whether the letters and the digits act as shortcuts. Speech input can press them by accident.
    Shortcuts,
    /// Whether the move field and the list of keys show.
    Keyboard,
    /// The names for the next game between two people. Their keys in format 2 are never written
    /// again, as they say whose that format's games are.
    #[strum(to_string = "name-1", serialize = "first-name")]
    FirstName,
    #[strum(to_string = "name-2", serialize = "second-name")]
    SecondName,
    Language,
    /// The origin given to this device's save in format 1.
    Origin,
    /// The hash of that save when it was last read.
    Imported,
}

impl Setting {
    pub fn key(self) -> Key {
        format!("setting {self}")
    }

    /// Such a setting stays out of copies, and is stored only after all that the import brought.
    pub const fn marks_import(self) -> bool {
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

    pub fn switch(&mut self, setting: Setting, is_on: bool) {
        self.set_setting(setting, if is_on { "on" } else { "off" });
    }

    pub fn number(&self, setting: Setting) -> Option<u32> {
        self.setting(setting).parse().ok()
    }

    pub fn names(&self) -> Names {
        [Setting::FirstName, Setting::SecondName].map(|setting| Name::new(self.setting(setting)))
    }

    pub fn set_names(&mut self, [first, second]: &Names) {
        self.set_setting(Setting::FirstName, first.as_str());
        self.set_setting(Setting::SecondName, second.as_str());
    }

    /// A value may be a name, so it is checked as one.
    pub fn set_setting(&mut self, setting: Setting, value: &str) {
        self.put(Record::Setting(setting, Name::new(value).as_str().into()));
    }

    pub fn set_number(&mut self, setting: Setting, number: u32) {
        self.set_setting(setting, &number.to_string());
    }
}
