//! The languages that the page speaks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its tag, which is also the name of its file in `static/languages/`.
    pub code: &'static str,
    /// Its name for itself.
    pub name: &'static str,
    /// `ltr` or `rtl`.
    pub direction: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self::new("en", "English", "ltr");

    pub const ALL: &[Self] = &[
        Self::ENGLISH,
        Self::new("es", "Español", "ltr"),
        Self::new("fr", "Français", "ltr"),
        Self::new("ru", "Русский", "ltr"),
        Self::new("zh", "简体中文", "ltr"),
        Self::new("ar", "العربية", "rtl"),
    ];

    const fn new(code: &'static str, name: &'static str, direction: &'static str) -> Self {
        Self { code, name, direction }
    }

    /// Ours for a tag such as `es`, `ES` or `es-MX`.
    pub fn of(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?.trim();
        Self::ALL.iter().copied().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}

/// What, apart from the player's setting and the browser's own, decides the language.
#[derive(Clone, Default)]
pub struct LanguageChoice {
    /// The one that a link chose for this tab.
    linked: Option<Language>,
    /// One whose file could not be loaded at the start of the visit.
    failed: Option<Language>,
    /// The one for which the player has been told that there is no voice.
    voiceless: Option<Language>,
}

impl LanguageChoice {
    pub fn current(&self, otherwise: Option<Language>) -> Language {
        let chosen = self.linked.or(otherwise);
        chosen.filter(|_| chosen != self.failed).unwrap_or(Language::ENGLISH)
    }

    pub const fn linked(&self) -> Option<Language> {
        self.linked
    }

    /// Follows a link's choice or, given `None`, the player's setting. Its file gets another try.
    pub const fn choose(&mut self, linked: Option<Language>) {
        self.linked = linked;
        self.failed = None;
    }

    pub const fn note_failure(&mut self, language: Language) {
        self.failed = Some(language);
    }

    /// Says whether that is news.
    pub fn note_voiceless(&mut self, language: Option<Language>) -> bool {
        std::mem::replace(&mut self.voiceless, language) != language
    }
}
