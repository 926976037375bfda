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
    /// Whether the letters and the digits act as shortcuts. Speech input can press them by
    /// accident.
    Shortcuts,
    /// Whether the move field and the list of keys show.
    Keyboard,
    /// The names for the next game between two people.
    #[strum(serialize = "name-1")]
    FirstName,
    #[strum(serialize = "name-2")]
    SecondName,
    Language,
    /// The lesson and the seed of the last worksheet.
    Worksheet,
    /// The day on which a backup was last saved, restored or offered.
    LastBackup,
}

impl Setting {
    pub fn key(self) -> Key {
        format!("setting {self}")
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

    pub fn names(&self) -> Names {
        [Setting::FirstName, Setting::SecondName].map(|setting| Name::new(self.setting(setting)))
    }

    pub fn set_names(&mut self, [first, second]: &Names) {
        self.set_setting(Setting::FirstName, first.as_str());
        self.set_setting(Setting::SecondName, second.as_str());
    }

    pub fn set_setting(&mut self, setting: Setting, value: &str) {
        self.put(Record::Setting(setting, value.into()));
    }
}
