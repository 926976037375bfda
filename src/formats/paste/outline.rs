//! Sorts the lines of a text into those that hold the game, and the headings around them.

use strum::VariantArray;

use super::plain::{is_number, plain, words};
use super::tokens::{self, Token};
use super::{grid, not_a_move};
use crate::games::Kind;
use crate::protocol::Msg;
use crate::store::say;

/// A label leaves nothing out if it has only these words, the next ones, and the name of a board.
const LABEL_WORDS: [&str; 10] =
    ["and", "board", "far", "game", "list", "noughts", "so", "tac", "tic", "variant"];
/// A label with one of these comes before a part of the game.
const GAME_LABELS: [&str; 7] = ["crosses", "fen", "grid", "move", "moves", "position", "toe"];
/// In words, for a label that has no colon.
const LONGEST_LABEL: usize = 4;
const FIVE_IN_A_ROW: [&str; 3] = ["five in a row", "five-in-a-row", "gomoku"];
const COMMENT_STARTS: [&str; 4] = ["#", "//", ";", "%"];

/// A line of the game itself, in plain characters and without its label.
pub type Line = String;

#[derive(Default)]
pub struct Outline {
    /// The boards that the text names.
    pub kinds: Vec<Kind>,
    pub lines: Vec<Line>,
    /// Headings and comments, as they were written.
    pub left_out: Vec<String>,
}

impl Outline {
    pub fn of(text: &str) -> Result<Self, Msg> {
        let mut outline = Self::default();
        let (text, comments) = without_comments(text)?;
        let (mut has_begun, mut doubtful) = (false, None);
        for written in text.lines() {
            let with_board = |line: String, name| line.replace(name, "15x15");
            let line = FIVE_IN_A_ROW.into_iter().fold(plain(written), with_board);
            let (label, rest) = split_label(&line);
            outline.note_boards(label)?;
            if is_heading(rest, has_begun)? {
                outline.note_boards(rest)?;
                outline.leave_out(&line, written);
                doubtful = doubtful.or((count_moves(rest).0 > 0).then_some(written));
            } else {
                outline.leave_out(label, written.split(':').next().unwrap_or(written));
                has_begun = has_begun || holds_play(rest);
                // A spreadsheet's row of free squares has nothing but tabs.
                let rest = rest.trim_matches(' ');
                outline.lines.extend((!rest.is_empty()).then(|| rest.to_owned()));
            }
        }
        outline.left_out.extend(comments);
        match doubtful {
            // "Ann: 5" and "Bob: 1" are not the headings of an empty board.
            Some(line) if !has_begun => Err(not_a_move(line.trim())),
            None if !has_begun && !outline.left_out.is_empty() => Err(say::paste_nothing()),
            _ => Ok(outline),
        }
    }

    fn note_boards(&mut self, text: &str) -> Result<(), Msg> {
        for word in words(text) {
            let kinds = boards_called(word);
            if let Some((columns, rows)) = size(word).filter(|_| kinds.is_empty()) {
                return Err(say::paste_size(&format!("{columns}×{rows}")));
            }
            // "Misère 3x3" is one board, and "Classic or Misère" is two.
            if kinds.iter().any(|kind| self.kinds.contains(kind)) {
                self.kinds.retain(|kind| kinds.contains(kind));
            } else {
                self.kinds.extend(kinds);
            }
        }
        Ok(())
    }

    /// Lists a heading or a label, unless every word of it was understood.
    fn leave_out(&mut self, text: &str, written: &str) {
        if !is_understood(text) {
            self.left_out.push(written.trim().to_owned());
        }
    }
}

/// The text without what is in curly brackets, and those comments.
fn without_comments(text: &str) -> Result<(String, Vec<String>), Msg> {
    let (mut kept, mut comments, mut rest) = (String::new(), Vec::new(), text);
    while let Some((before, after)) = rest.split_once('{') {
        let (comment, after) = after.split_once('}').ok_or_else(|| say::paste_bracket("{"))?;
        kept.extend([before, " "]);
        comments.push(format!("{{{comment}}}"));
        rest = after;
    }
    Ok((kept + rest, comments))
}

/// The two numbers of a word such as `20x20`.
fn size(word: &str) -> Option<(u8, u8)> {
    let (columns, rows) = word.split_once('x')?;
    let (columns, rows): (u8, u8) = (columns.parse().ok()?, rows.parse().ok()?);
    // `4x6` and `7x9` are rows of a grid whose free squares are numbered.
    (columns.min(rows) >= 3 && rows.checked_sub(columns) != Some(2)).then_some((columns, rows))
}

fn boards_called(word: &str) -> Vec<Kind> {
    if let Ok(kind) = word.parse() {
        return vec![kind];
    }
    let side = size(word).filter(|(columns, rows)| columns == rows).map(|it| usize::from(it.0));
    Kind::VARIANTS.iter().copied().filter(|kind| Some(kind.side()) == side).collect()
}

/// Whether a part of the game may follow this word on its line.
fn announces(word: &str) -> bool {
    word.parse::<Kind>().is_ok() || size(word).is_some() || GAME_LABELS.contains(&word)
}

fn is_understood(label: &str) -> bool {
    words(label).all(|word| announces(word) || LABEL_WORDS.contains(&word))
}

/// Splits a line such as `classic 5 1`, `moves so far: 5 1` or `[position "xo./.x./..."]` after its
/// label, if it has one.
fn split_label(line: &str) -> (&str, &str) {
    let bare = line.trim().trim_start_matches('"');
    let tag = bare.strip_prefix('[').and_then(|tag| tag.strip_suffix(']')?.split_once(' '));
    if let Some((key, value)) = tag.filter(|(key, _)| GAME_LABELS.contains(key)) {
        return (key, value.trim_matches(['"', ' ']));
    }
    if !bare.starts_with(char::is_alphanumeric) {
        return ("", line);
    }
    if is_understood(line) {
        return (line, "");
    }
    let at_colon = bare.split_once(':').filter(|&(label, rest)| {
        // The 3 in "number of moves: 3" is no move, and nor is the 1 in "moves of game 1: 5 9".
        let may_count =
            (!is_understood(label) && is_number(rest.trim())) || words(label).any(is_number);
        !may_count && (words(label).any(announces) || (label == "board" && grid::is_drawn(rest)))
    });
    let gaps = bare.match_indices([' ', '\t', ',', ';']).take(LONGEST_LABEL);
    let at_gaps = gaps.map(|(at, _)| (&bare[..at], &bare[at + 1..]));
    let at_gap = at_gaps
        .filter(|(label, _)| is_understood(label) && words(label).last().is_some_and(announces))
        .last();
    let holds_game = |(label, rest): &(&str, &str)| {
        // "Position 3" is a title, but "classic 3" and "moves: 3" have a move.
        let is_title = is_number(rest.trim())
            && !words(label)
                .any(|word| word.starts_with("move") || !boards_called(word).is_empty());
        !is_title && tokens::of(line).is_err() && (grid::is_drawn(rest) || tokens::of(rest).is_ok())
    };
    [at_colon, at_gap].into_iter().flatten().find(holds_game).unwrap_or(("", line))
}

/// Whether a line has moves or a part of a position, and not only a remark such as "X to move".
fn holds_play(line: &str) -> bool {
    let is_word = |token: &Token| matches!(token, Token::Word(_));
    tokens::of(line).map_or(true, |tokens| tokens.iter().any(is_word))
}

/// Whether a line can be left out. It is an error if that might lose a move.
fn is_heading(line: &str, has_begun: bool) -> Result<bool, Msg> {
    let line = line.trim();
    let is_prose = |word: &str| word.chars().take(2).filter(|it| it.is_alphabetic()).count() == 2;
    let is_tag = line.strip_prefix('[').is_some_and(is_prose);
    if grid::is_part(line) {
        return Ok(false);
    }
    if is_tag || COMMENT_STARTS.iter().any(|start| line.starts_with(start)) {
        return Ok(true);
    }
    let has_date = line.split([' ', ',']).any(is_date);
    if let Some(tokens) = tokens::of(line).ok().filter(|_| !has_date) {
        let is_result = tokens.iter().any(|token| matches!(token, Token::Result(_)));
        return Ok(is_result && !has_begun && !holds_play(line));
    }
    let first = words(line).next().unwrap_or_default();
    let starts_with_square = matches!(first.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    let has_words = line.chars().filter(|it| it.is_alphabetic()).count() > 1;
    if !has_date && (!has_words || tokens::is_move(first) || starts_with_square) {
        return Ok(false);
    }
    // Above the game, a number by itself is a part of a heading, as in "Round 2".
    let (count, are_adjacent) = count_moves(line);
    let all = Vec::from_iter(words(line));
    let tells_of_play = (1..).zip(&all).any(|(next, word)| {
        tokens::VERBS.contains(word)
            && (matches!(first, "x" | "o")
                || all[next..].iter().take(2).any(|it| tokens::is_move(it)))
    });
    if are_adjacent || tells_of_play || (has_begun && count > 0) {
        return Err(not_a_move(
            tokens::of(line).err().filter(|_| !is_prose(first)).unwrap_or(line),
        ));
    }
    Ok(true)
}

/// Whether it is a year, or a date such as `2026-01-05` or `5/1/26`.
fn is_date(word: &str) -> bool {
    let parts = Vec::from_iter(word.trim_matches('"').split(['-', '.', '/', 't', ':']).take(7));
    let is_year =
        |part: &&str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let has_short_year = word.matches('/').count() == 2 && parts[parts.len() - 1].len() == 2;
    parts.iter().take(3).all(|part| is_number(part))
        && (parts.iter().any(is_year) || has_short_year)
}

/// How many words of a heading could be moves, and whether any two of them are side by side.
fn count_moves(line: &str) -> (usize, bool) {
    let is_move = |word: &str| {
        let word = word.trim_matches(|it: char| !it.is_alphanumeric());
        !is_date(word) && word.split('-').all(tokens::is_move)
    };
    let parts = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let moves = Vec::from_iter(parts.map(is_move));
    (moves.iter().filter(|&&it| it).count(), moves.windows(2).any(|pair| pair == [true, true]))
}
