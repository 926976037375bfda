//! The switches in the menu, and the choice of language. The values themselves are records.

mod language;

pub use language::Language;

use super::common::{Common, Sound};
use super::say;
use crate::records::{GameResult, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsIntent {
    Toggle(Setting),
    ChooseLanguage(Language),
}

#[derive(Clone, Default)]
pub struct SettingsState {
    /// The language that a link chose for this tab. It overrides the setting.
    linked_language: Option<Language>,
    /// A language whose file could not be loaded at the start of the visit.
    failed_language: Option<Language>,
    /// The language for which the player has been told that there is no voice.
    voiceless_language: Option<Language>,
}

impl SettingsState {
    /// A link's language, or else the player's choice, or else the browser's.
    pub fn language(&self, common: &Common) -> Language {
        let setting = Language::of(common.records.setting(Setting::Language));
        let wanted = self.linked_language.or(setting).or(common.device.language);
        wanted.filter(|_| wanted != self.failed_language).unwrap_or(Language::ENGLISH)
    }

    pub const fn linked_language(&self) -> Option<Language> {
        self.linked_language
    }

    pub fn reduce(&mut self, intent: SettingsIntent, common: &mut Common) {
        match intent {
            SettingsIntent::Toggle(setting) => {
                common.records.switch(setting, !common.is_on(setting));
                match setting {
                    Setting::Sound => common.play_sound(Sound::Ending(GameResult::Win)),
                    Setting::ReadAloud => self.voiceless_language = None,
                    _ => {}
                }
            }
            SettingsIntent::ChooseLanguage(language) => {
                self.set_linked_language(None);
                common.records.set_setting(Setting::Language, language.code);
            }
        }
    }

    /// Any file that had failed to load gets another try.
    pub const fn set_linked_language(&mut self, language: Option<Language>) {
        (self.linked_language, self.failed_language) = (language, None);
    }

    /// Goes back to the language that is on the screen, if there is one yet, or else to English.
    pub fn language_failed(
        &mut self,
        failed: Language,
        kept: Option<Language>,
        common: &mut Common,
    ) {
        match kept {
            Some(_) if self.linked_language.is_some() => self.set_linked_language(kept),
            Some(kept) => common.records.set_setting(Setting::Language, kept.code),
            None => self.failed_language = Some(failed),
        }
        common.notices.add(say::language_failed(failed.name));
    }

    /// Says that there is no voice, once for each language.
    pub fn voice_missing(&mut self, common: &mut Common) {
        let language = self.language(common);
        if self.voiceless_language.replace(language) != Some(language) {
            common.notices.add(say::no_voice());
        }
    }
}
