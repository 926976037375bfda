//! The tokens of all the lines of moves, with the punctuation worked out.

use super::not_a_move;
use super::outline::Line;
use super::plain::is_number;
use super::tokens::{self, Gap, Token};
use crate::protocol::Msg;
use crate::store::study::Study;
use crate::store::{say, typed};

/// How the words are grouped, which tells `3 5, 2 6` from `3, 5, 2, 6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    List,
    Pairs,
    /// Pairs that are joined by hyphens.
    Hyphens,
}

pub struct Script<'a> {
    /// It has no gaps or stops, and its brackets are those of variations.
    pub tokens: Vec<Token<'a>>,
    pub layout: Layout,
}

impl<'a> Script<'a> {
    pub fn of(lines: &'a [Line]) -> Result<Self, Msg> {
        let mut tokens = Vec::new();
        for line in lines {
            tokens.extend(tokens::of(line).map_err(not_a_move)?);
            tokens.push(Token::Gap(Gap::Line));
        }
        let mut tokens = with_turn_numbers(&tokens);
        check_brackets(&mut tokens)?;
        let layout = layout(&tokens);
        tokens.retain(|token| !matches!(token, Token::Gap(_) | Token::Stop(_)));
        Ok(Self { tokens, layout })
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.tokens
            .iter()
            .filter_map(|&it| if let Token::Word(word) = it { Some(word) } else { None })
    }
}

/// Finds the numbers that count turns: `1.`, `1...`, `1:` and `1)`.
fn with_turn_numbers<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let last_word = tokens.iter().rposition(|token| matches!(token, Token::Word(_)));
    let (mut result, mut depth, mut turn) = (Vec::new(), 0_usize, None);
    // Where in `result` the last token is that is neither a gap nor a stop.
    let mut previous = None;
    let mut tokens = tokens.iter().copied().enumerate().peekable();
    while let Some((index, mut token)) = tokens.next() {
        let before = previous.map(|at| result[at]);
        let next = tokens.peek().map(|it| it.1);
        match token {
            Token::Word(word) if is_number(word) && !matches!(before, Some(Token::Side(_))) => {
                let number = typed::number(word).unwrap_or_default();
                let has_stop = matches!(next, Some(Token::Stop(_)));
                let has_bracket = next == Some(Token::Close) && depth == 0;
                let ends_sentence = Some(index) == last_word && turn != number.checked_sub(1);
                if (has_stop || has_bracket) && !ends_sentence {
                    token = Token::Turn { number, is_second_half: false };
                    turn = Some(number);
                    tokens.next_if(|_| has_bracket);
                }
            }
            Token::Stop(true) => {
                if let Some(Token::Turn { is_second_half, .. }) = previous.map(|at| &mut result[at])
                {
                    *is_second_half = true;
                }
            }
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        if !matches!(token, Token::Gap(_) | Token::Stop(_)) {
            previous = Some(result.len());
        }
        result.push(token);
    }
    result
}

/// Checks that the brackets pair up. If all the words are equally deep in them, as in `[5, 1]` or
/// `(1,1) (0,2)`, they hold no variations, and become gaps.
fn check_brackets(tokens: &mut [Token]) -> Result<(), Msg> {
    let (mut depth, mut depths) = (0_usize, Vec::new());
    for token in tokens.iter() {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.checked_sub(1).ok_or_else(|| say::paste_bracket(")"))?,
            Token::Word(_) => depths.push(depth),
            _ => {}
        }
    }
    if depth > 0 {
        return Err(say::paste_bracket("("));
    }
    let brackets = tokens.iter_mut().filter(|token| matches!(token, Token::Open | Token::Close));
    if depths.iter().all(|&depth| depth == depths[0]) {
        brackets.for_each(|token| *token = Token::Gap(Gap::Line));
    } else if brackets.count() / 2 >= Study::MOST_LINES {
        return Err(say::paste_lines(Study::MOST_LINES));
    }
    Ok(())
}

/// The words are in pairs if every gap inside a pair is narrower than every gap between two.
fn layout(tokens: &[Token]) -> Layout {
    let gap = |token: &Token| match *token {
        Token::Gap(gap) => gap,
        Token::Side(_) => Gap::Line,
        _ => Gap::Space,
    };
    let runs = Vec::from_iter(tokens.split(|token| matches!(token, Token::Word(_))));
    let between_words = runs.get(1..runs.len() - 1).unwrap_or_default();
    let gaps = between_words.iter().map(|run| run.iter().map(gap).max().unwrap_or(Gap::Hyphen));
    let inside = gaps.clone().step_by(2).max().filter(|_| between_words.len() % 2 == 1);
    match (inside, gaps.skip(1).step_by(2).min()) {
        (Some(Gap::Hyphen), between) if between != inside => Layout::Hyphens,
        (Some(inside), Some(between)) if inside < between => Layout::Pairs,
        _ => Layout::List,
    }
}
