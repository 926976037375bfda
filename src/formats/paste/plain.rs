//! One spelling for each character, whichever keyboard, editor or chat the text came through.

use crate::store::typed;

/// The text without the characters that take no room, and with one kind of line end.
pub fn visible(text: &str) -> String {
    let is_hidden = |character: char| {
        matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
        )
    };
    text.replace(is_hidden, "").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// A line in lower case, with ASCII for every digit, mark, dash, quote and ruled line.
pub fn plain(line: &str) -> String {
    let characters = line.chars().flat_map(char::to_lowercase);
    characters.map(ascii).collect::<String>().replace('…', "...")
}

fn ascii(character: char) -> char {
    match character {
        _ if character.is_ascii() => character,
        // The second is Cyrillic, here and on the next line.
        '×' | 'х' | '✕' | '✖' | '✗' | '✘' | '❌' | '❎' | '●' | '⚫' => 'x',
        '○' | 'о' | '◯' | '〇' | '⭕' | '⚪' => 'o',
        '·' | '□' | '▢' | '◻' | '◽' | '⬛' | '⬜' | '。' => '.',
        '‐'..='―' | '−' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '┌'..='╬' => '+',
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '、' | '،' => ',',
        '•' => '*',
        '→' => '>',
        'è' => 'e',
        // The full-width forms are in ASCII's order.
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ if character.is_whitespace() => ' ',
        _ => typed::digit(character).map_or(character, |digit| char::from(b'0' + digit as u8)),
    }
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The runs of letters and digits in a line.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty())
}
