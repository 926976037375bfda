//! A person's name. Every name comes through [`Name::new`], whether it was typed, stored or
//! restored.

use strsim::osa_distance;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(String);

impl Name {
    /// In characters.
    pub const LONGEST: usize = 16;

    /// Tidies the text, and cuts it to length.
    pub fn new(text: &str) -> Self {
        let start: String = tidy(text).chars().take(Self::LONGEST).collect();
        Self(start.trim_end().into())
    }

    /// Whether [`Name::new`] would cut this text short.
    pub fn is_too_long(text: &str) -> bool {
        tidy(text).chars().count() > Self::LONGEST
    }

    /// The name with a number after it, such as "Red (2)".
    pub fn numbered(&self, number: usize) -> Self {
        let ending = format!(" ({number})");
        let start: String = self.0.chars().take(Self::LONGEST - ending.len()).collect();
        Self::new(&(start + &ending))
    }

    /// Its text, or `None` if it is blank.
    pub fn given(&self) -> Option<&str> {
        (!self.0.is_empty()).then_some(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is the same name, in any letter case.
    pub fn matches(&self, other: &Self) -> bool {
        let [one, two] = [self, other].map(|name| name.0.chars().flat_map(char::to_lowercase));
        one.eq(two)
    }

    /// Whether `other` looks like a correction of it: one starts with the other, or they have the
    /// same first letter and differ in less than half of their letters.
    pub fn resembles(&self, other: &Self) -> bool {
        let [one, two] = [self, other].map(|name| name.0.to_lowercase());
        let longest = one.chars().count().max(two.chars().count());
        let is_close =
            one.chars().next() == two.chars().next() && 2 * osa_distance(&one, &two) < longest;
        is_close || one.starts_with(&two) || two.starts_with(&one)
    }
}

/// Removes invisible characters, and makes the spaces and the accents regular.
fn tidy(text: &str) -> String {
    let plain: String = text.chars().filter(|&character| !is_invisible(character)).collect();
    compose(&plain).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unicode's form NFC, in which "é" is one character however it was typed. A browser has the
/// tables for it already, so the page need not download them.
#[cfg(target_arch = "wasm32")]
fn compose(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn compose(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// Control characters, spaces with no width, and those that change the direction of text.
fn is_invisible(character: char) -> bool {
    let is_mark =
        matches!(character, '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}');
    let is_override = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    is_mark || is_override || (character.is_control() && !character.is_whitespace())
}
