//! A script as one notation reads it, before any board is tried.

use super::not_a_move;
use super::notation::{Notation, Place};
use super::ranking::{Cause, Fault};
use super::script::{Layout, Script};
use super::tokens::Token;
use crate::games::Mark;

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Move(Move<'a>),
    /// A turn's number, a bracket or a remark.
    Other(Token<'a>),
}

#[derive(Clone, Copy)]
pub struct Move<'a> {
    /// The side that is written before it, if one is.
    pub mark: Option<Mark>,
    pub place: Place,
    /// How many words come before it.
    pub words_before: usize,
    /// Its first word, what joins the two, and any second word.
    written: [&'a str; 3],
}

impl Move<'_> {
    pub fn text(&self) -> String {
        self.written.concat()
    }
}

/// Fails at the first word that has the wrong form for this notation.
pub fn of<'a>(script: &Script<'a>, notation: Notation) -> Result<Vec<Step<'a>>, Fault> {
    let (mut steps, mut words_before) = (Vec::new(), 0);
    let mut tokens = script.tokens.iter().copied();
    while let Some(token) = tokens.next() {
        let fault = |text: &str| Fault::new(words_before, Cause::NoMove, not_a_move(text));
        let (side, first) = match token {
            Token::Word(word) => (None, word),
            Token::Side(mark) => match tokens.next() {
                Some(Token::Word(word)) => (Some(mark), word),
                _ => return Err(fault(&mark.to_string())),
            },
            other => {
                steps.push(Step::Other(other));
                continue;
            }
        };
        let (joint, second) = match notation.has_two_words().then(|| tokens.next()) {
            None => ("", ""),
            Some(Some(Token::Word(word))) if script.layout == Layout::Hyphens => ("-", word),
            Some(Some(Token::Word(word))) => (" ", word),
            Some(_) => return Err(fault(first)),
        };
        let read = notation.read([first, second]).filter(|(mark, _)| mark.and(side).is_none());
        let (mark, place) = read.ok_or_else(|| fault(first))?;
        let written = [first, joint, second];
        steps.push(Step::Move(Move { mark: mark.or(side), place, words_before, written }));
        words_before += 1 + usize::from(notation.has_two_words());
    }
    Ok(steps)
}

fn moves<'a>(steps: &[Step<'a>]) -> impl Iterator<Item = Move<'a>> {
    steps.iter().filter_map(|&step| if let Step::Move(entry) = step { Some(entry) } else { None })
}

/// X's squares and O's, if the steps are a list for each side, as in `X: 1 2 3 O: 4 5`.
pub fn lists<'a>(steps: &[Step<'a>]) -> Option<[Vec<Move<'a>>; 2]> {
    let (mut lists, mut side) = ([Vec::new(), Vec::new()], None);
    for entry in moves(steps) {
        side = entry.mark.or(side);
        let list = &mut lists[usize::from(side? == Mark::O)];
        if entry.mark.is_some() && !list.is_empty() {
            return None;
        }
        list.push(Move { mark: side, ..entry });
    }
    let is_of_game = |step: &Step| matches!(step, Step::Other(Token::Turn { .. } | Token::Open));
    (lists.iter().any(|list| list.len() > 1) && !steps.iter().any(is_of_game)).then_some(lists)
}

/// Every move must have its side, or none may. Otherwise it is not clear whose the others are.
pub fn check_sides(steps: &[Step]) -> Result<(), Fault> {
    let has_sides = moves(steps).next().is_some_and(|first| first.mark.is_some());
    match moves(steps).find(|entry| entry.mark.is_some() != has_sides) {
        Some(odd) => Err(Fault::new(odd.words_before, Cause::NoMove, not_a_move(&odd.text()))),
        None => Ok(()),
    }
}
