//! One of our links, in whatever a chat or an email has put around it.

use super::{Finder, Pasted, Reading};
use crate::formats::link;
use crate::protocol::Msg;
use crate::store::say;
use crate::store::sharing::{Link, Target};

/// Email is not wrapped at fewer characters than this.
const WRAPPED_LENGTH: usize = 60;

/// Reads the first link that opens something, if there is one.
pub fn read(text: &str, finder: &mut Finder) -> Option<Result<Pasted, Msg>> {
    let first = text.split_whitespace().find(|word| is_link(word))?;
    let (before, after) = text.split_once(first)?;
    // A link that was wrapped goes on for as long as whole lines look like more of it.
    let more = after.split_inclusive('\n').take_while(|line| line.split_whitespace().all(is_more));
    let (more, after) = after.split_at(more.map(str::len).sum());
    let mut fragment = first.rsplit('#').next()?.to_owned();
    // A long link was cut wherever its line was full, which may be in the middle of a move.
    let is_wrapped = first.len() >= WRAPPED_LENGTH && first.contains(',');
    for line in more.lines() {
        for (index, word) in line.split_whitespace().take(link::LONGEST).enumerate() {
            // A space is kept between two moves, and removed anywhere else.
            let is_cut = is_wrapped && index == 0 && !line.starts_with(' ');
            let is_between_moves =
                || fragment.rsplit('&').next().is_some_and(|it| it.starts_with("moves="));
            if !is_cut && is_between_moves() {
                fragment.push(' ');
            }
            fragment += word;
        }
        if fragment.chars().nth(link::LONGEST).is_some() {
            break;
        }
    }

    let others = before.lines().chain(after.lines()).map(str::trim).filter(|it| !it.is_empty());
    let left_out = others.map(str::to_owned).collect();
    let target = link::parse(&fragment)?.map(|link| link.target).transpose()?;
    Some(target.and_then(|target| to_open(target, finder)).map(|target| {
        let reading =
            Reading { target, notations: vec![say::share_link()], has_other_result: false };
        Pasted { likely: vec![reading], left_out, ..Pasted::default() }
    }))
}

fn is_link(word: &str) -> bool {
    let has_key = word.contains(['=', '%']);
    let link = word.rsplit('#').next().filter(|_| has_key).and_then(link::parse);
    link.is_some_and(|link| !matches!(link, Ok(Link { target: None, .. })))
}

/// A smiley, a chat's time of day or a second link is no part of the first.
fn is_more(word: &str) -> bool {
    let is_of_moves = |it: char| it.is_ascii_alphanumeric() || ",./-&)".contains(it);
    // A letter among moves is the column of a square such as `h8`, and so stands alone.
    let is_prose = word.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
        || word.chars().all(char::is_alphabetic);
    (word.contains('=') && !word.contains('#')) || (word.chars().all(is_of_moves) && !is_prose)
}

/// A game opens as a study, so that it leaves the game in play alone.
fn to_open(target: Target, finder: &mut Finder) -> Result<Target, Msg> {
    match target {
        Target::Unarranged(link) => to_open(link.target(finder.game(&link.start)?)?, finder),
        Target::Game(game) => Ok(Target::Lines(vec![game.moves.game])),
        other => Ok(other),
    }
}
