//! The languages that the page speaks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its tag, which is also the name of its file in `static/languages/`.
    pub code: &'static str,
    /// Its name for itself.
    pub name: &'static str,
    /// `ltr` or `rtl`.
    pub direction: &'static str,
    /// The region whose voice reads it aloud, unless the browser or the device prefers another.
    pub region: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self::new("en", "English", "ltr", "GB");

    pub const ALL: &[Self] = &[
        Self::ENGLISH,
        Self::new("es", "Español", "ltr", "ES"),
        Self::new("fr", "Français", "ltr", "FR"),
        Self::new("ru", "Русский", "ltr", "RU"),
        Self::new("zh", "简体中文", "ltr", "CN"),
        Self::new("ar", "العربية", "rtl", "SA"),
    ];

    const fn new(
        code: &'static str,
        name: &'static str,
        direction: &'static str,
        region: &'static str,
    ) -> Self {
        Self { code, name, direction, region }
    }

    /// The one of ours that matches a tag such as `es`, `ES` or `es-MX`.
    pub fn of(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?.trim();
        Self::ALL.iter().copied().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}
