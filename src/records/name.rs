//! A person's name. Every name comes through [`Name::new`], whether it was typed, stored or
//! restored.

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(String);

impl Name {
    /// In characters.
    pub const LONGEST: usize = 16;

    /// Tidies the spaces, removes invisible characters, and cuts it to length.
    pub fn new(text: &str) -> Self {
        let plain: String = text.chars().filter(|&character| !is_invisible(character)).collect();
        let words = plain.split_whitespace().collect::<Vec<_>>().join(" ");
        let start: String = words.chars().take(Self::LONGEST).collect();
        Self(start.trim_end().into())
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
}

/// Control characters, spaces with no width, and those that change the direction of text.
fn is_invisible(character: char) -> bool {
    let is_mark =
        matches!(character, '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}');
    let is_override = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    is_mark || is_override || (character.is_control() && !character.is_whitespace())
}
