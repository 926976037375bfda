//! Splits one line of moves into tokens. It fails at the first word that it does not know.

use super::plain::is_number;
use crate::games::{Mark, Outcome};
use crate::store::typed;

/// What may stand between a side and its move, as in "X plays at 5".
pub const VERBS: [&str; 9] =
    ["goes", "move", "moved", "moves", "play", "played", "plays", "takes", "took"];
const PLACES: [&str; 6] = ["at", "has", "in", "on", "square", "to"];
/// In tokens, with the gaps, from a side to its move.
const LONGEST_PHRASE: usize = 10;
/// No word or gap is longer than this. Without a bound, a long run would be scanned at every token.
const LONGEST_RUN: usize = 100;
const SEPARATORS: &str = " \t,;-/|>=@\"'`!?#+*";

/// In each of these phrases, `#` stands for a side.
const TO_MOVE: [&str; 12] = [
    "# to move and win",
    "# to play and win",
    "# to move",
    "# to play",
    "# to go",
    "#'s turn",
    "#'s move",
    "# is next",
    "next: #",
    "next player: #",
    "to move: #",
    "turn: #",
];
const STARTS: [&str; 4] = ["# starts", "# first", "# goes first", "# moves first"];
const WINS: [&str; 4] = ["# wins", "# won", "# has won", "winner: #"];
const LOSES: [&str; 4] = ["# loses", "# lost", "# resigns", "# resigned"];
const DRAWS: [&str; 8] =
    ["1/2-1/2", "½-½", "0.5-0.5", "draw", "drawn", "a draw", "it's a draw", "tie"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A number, or a letter and a number: a move, or one half of a move.
    Word(&'a str),
    Gap(Gap),
    /// A full stop or a colon, or an ellipsis if it is `true`.
    Stop(bool),
    /// A turn's number. If an ellipsis follows it, it is O's half of the turn.
    Turn {
        number: usize,
        is_second_half: bool,
    },
    /// The side that makes the next move, or that has the next list of squares.
    Side(Mark),
    ToMove(Mark),
    Starts(Mark),
    /// `None` if the game was left without one.
    Result(Option<Outcome>),
    Open,
    Close,
}

/// What lies between two words, from the narrowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Hyphen,
    /// A comma with no space.
    Comma,
    Space,
    Wide,
    Line,
}

/// The tokens of a line in plain characters, or the word that is not understood.
pub fn of(line: &str) -> Result<Vec<Token<'_>>, &str> {
    let line = line.trim();
    let (mut tokens, mut rest) = (Vec::new(), line);
    while !rest.is_empty() {
        let Some((token, after)) = next(rest, &tokens) else {
            let understood = &line[..line.len() - rest.trim_start().len()];
            let from_word = &line[understood.rfind(' ').map_or(0, |space| space + 1)..];
            return Err(from_word.split(' ').next().unwrap_or(from_word));
        };
        tokens.push(token);
        rest = after;
    }
    Ok(tokens)
}

/// Whether a word could be a move: `5`, `53`, `h8` or `h8g7`.
pub fn is_move(word: &str) -> bool {
    (is_number(word) && word.len() <= 3) || lettered(word).is_some()
}

/// The token at the start of `text`, and the text after it.
fn next<'a>(text: &'a str, earlier: &[Token]) -> Option<(Token<'a>, &'a str)> {
    let (word, after_word) = split_while(text, char::is_alphanumeric);
    if let Some(rest) = strip_phrase(text, "-1 -1").filter(|_| earlier.is_empty()) {
        return Some((Token::Gap(Gap::Line), rest)); // CodinGame's word for no move
    }
    if word.is_empty() {
        return punctuation(text, earlier.is_empty());
    }
    if let Some(square) = lettered(word) {
        return Some((Token::Word(square), &text[square.len()..]));
    }
    // Of the numbers, only a score begins a remark. `5-1-0` has none.
    let may_be_score = after_word.starts_with(['-', '/', '.'])
        && matches!(word, "0" | "1")
        && earlier.last() != Some(&Token::Gap(Gap::Hyphen));
    if (may_be_score || !is_number(word))
        && let Some(remark) = remark(text)
    {
        return Some(remark);
    }
    if is_number(word) {
        return Some((Token::Word(word), after_word));
    }
    if let Some((mark, rest)) = strip_side(text) {
        return Some((Token::Side(mark), rest));
    }
    let mut recent = earlier.iter().rev().take(LONGEST_PHRASE);
    let last = recent.find(|token| !matches!(token, Token::Gap(_) | Token::Stop(_)));
    let follows_side = matches!(last, Some(Token::Side(_)));
    match word {
        "then" | "and" => Some((Token::Gap(Gap::Wide), after_word)),
        _ if follows_side && (VERBS.contains(&word) || PLACES.contains(&word)) => {
            Some((Token::Gap(Gap::Space), after_word))
        }
        "move" | "turn" => {
            let (number, rest) = split_while(after_word.trim_start(), char::is_alphanumeric);
            Some((Token::Turn { number: typed::number(number)?, is_second_half: false }, rest))
        }
        _ => {
            // A side that is joined to its move, as in `xa1`.
            let (side, square) = word.split_at_checked(1)?;
            lettered(square).and(strip_side(side)).map(|it| (Token::Side(it.0), &text[1..]))
        }
    }
}

fn punctuation(text: &str, is_first: bool) -> Option<(Token<'_>, &str)> {
    let (gap, after_gap) = split_while(text, |it| SEPARATORS.contains(it));
    let (stops, after_stops) = split_while(text, |it| it == '.' || it == ':');
    let is_minus = (gap.ends_with(" -") || (is_first && gap == "-"))
        && after_gap.starts_with(|it: char| it.is_ascii_digit());
    let token = match gap.trim_matches(' ') {
        _ if text.starts_with(['(', '[']) => return Some((Token::Open, &text[1..])),
        _ if text.starts_with([')', ']']) => return Some((Token::Close, &text[1..])),
        _ if !stops.is_empty() && !is_first => {
            return Some((Token::Stop(stops.len() > 1), after_stops));
        }
        _ if gap.is_empty() || is_minus => return None,
        "-" | "/" if !is_first => Gap::Hyphen,
        "" => Gap::Space,
        _ if gap.len() == 1 => Gap::Comma,
        _ => Gap::Wide,
    };
    Some((Token::Gap(token), after_gap))
}

/// A result, or a statement of whose turn it is.
fn remark(text: &str) -> Option<(Token<'_>, &str)> {
    let result = strip_phrase(text, "result").map(|rest| rest.trim_start_matches([':', ' ']));
    let text = result.unwrap_or(text);
    let won = |mark| Token::Result(Some(Outcome::Won(mark)));
    let scores = [("1-0", won(Mark::X)), ("0-1", won(Mark::O)), ("0-0", Token::Result(None))];
    let draws = DRAWS.map(|phrase| (phrase, Token::Result(Some(Outcome::Draw))));
    let with_side = |phrases: &[&str]| phrases.iter().find_map(|it| strip_with_side(text, it));
    let mut fixed = scores.into_iter().chain(draws);
    let fixed = fixed.find_map(|(phrase, token)| Some((token, strip_phrase(text, phrase)?)));
    if fixed.is_some() || !text.starts_with(char::is_alphabetic) {
        return fixed;
    }
    (with_side(&TO_MOVE).map(|(mark, rest)| (Token::ToMove(mark), rest)))
        .or_else(|| with_side(&STARTS).map(|(mark, rest)| (Token::Starts(mark), rest)))
        .or_else(|| with_side(&WINS).map(|(mark, rest)| (won(mark), rest)))
        .or_else(|| with_side(&LOSES).map(|(mark, rest)| (won(mark.other()), rest)))
}

/// The first square of a word that has only letters with their numbers, such as `h8g7`.
fn lettered(word: &str) -> Option<&str> {
    let mut numbers = word.split(|it: char| it.is_ascii_lowercase());
    let (start, first) = (numbers.next()?, numbers.next()?);
    let is_row = |number: &str| is_number(number) && number.len() <= 3;
    // A long run is checked again at each of its squares, so a look at the next few is enough.
    (start.is_empty() && is_row(first) && numbers.take(2).all(is_row))
        .then(|| &word[..=first.len()])
}

fn strip_side(text: &str) -> Option<(Mark, &str)> {
    let names = [["x", "player x", "player 1", "black"], ["o", "player o", "player 2", "white"]];
    let mut sides = [Mark::X, Mark::O].into_iter().zip(names);
    sides
        .find_map(|(mark, names)| Some((mark, names.iter().find_map(|it| strip_phrase(text, it))?)))
}

fn strip_with_side<'a>(text: &'a str, phrase: &str) -> Option<(Mark, &'a str)> {
    let (before, after) = phrase.split_once('#')?;
    let (mark, rest) = strip_side(strip_spaced(text, before)?)?;
    Some((mark, strip_phrase(rest, after)?))
}

/// The text after `phrase`, which must end where a word ends.
fn strip_phrase<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let is_score = phrase.contains('-');
    let goes_on = |it: char| it.is_alphanumeric() || (is_score && it == '-');
    strip_spaced(text, phrase).filter(|rest| !rest.starts_with(goes_on))
}

/// The text after `prefix`, in which a space stands for any amount of white space.
fn strip_spaced<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    prefix.chars().try_fold(text, |rest, character| match character {
        ' ' => Some(rest.trim_start()),
        _ => rest.strip_prefix(character),
    })
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    let run = text.chars().take(LONGEST_RUN).take_while(|&it| belongs(it));
    text.split_at(run.map(char::len_utf8).sum())
}
