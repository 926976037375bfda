//! Reads a number that a person typed.

/// The whole number in `text`. Spaces around it and full-width digits are fine. One too large
/// to hold comes out as the largest, and a negative one as 0, as neither is on any board.
pub fn number(text: &str) -> Option<usize> {
    let text = text.trim();
    let digits = text.strip_prefix('-').unwrap_or(text);
    let value = digits.chars().try_fold(0, |value: usize, character| {
        let zero = ['0', '０'].into_iter().rfind(|&zero| zero <= character)?;
        let digit = character as usize - zero as usize;
        (digit < 10).then(|| value.saturating_mul(10).saturating_add(digit))
    })?;
    (!digits.is_empty()).then_some(if digits.len() == text.len() { value } else { 0 })
}

/// The start of some text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 16;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", text.get(..end).unwrap_or_default()),
        None => text.to_owned(),
    }
}
