//! Settings, and what follows from changing one.

use crate::records::{GameResult, Setting};
use crate::store::{Language, Sound, State, say};

impl State {
    pub(super) fn toggle(&mut self, setting: Setting) {
        if setting == Setting::Values {
            return self.toggle_values();
        }
        self.records.switch(setting, !self.is_on(setting));
        match setting {
            Setting::Sound => self.sound(Sound::Ending(GameResult::Win)),
            Setting::ReadAloud => {
                self.language.note_voiceless(None);
            }
            _ => {}
        }
    }

    /// A choice outranks any language that a link gave.
    pub(super) fn choose_language(&mut self, language: Language) {
        self.language.choose(None);
        self.records.set_setting(Setting::Language, language.code);
    }

    /// Goes back to the language on the screen, if there is one yet, and otherwise to English.
    pub(super) fn keep_language(&mut self, failed: Language, kept: Option<Language>) {
        match kept {
            Some(kept) if self.language.linked().is_some() => self.language.choose(Some(kept)),
            Some(kept) => self.records.set_setting(Setting::Language, kept.code),
            None => self.language.note_failure(failed),
        }
        self.notices.add(say::language_failed(failed.name));
    }

    pub(super) fn report_no_voice(&mut self) {
        if self.language.note_voiceless(Some(self.language())) {
            self.notices.add(say::no_voice());
        }
    }
}
