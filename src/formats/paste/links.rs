//! One of our links, in whatever a chat or an email has put around it.

use super::{Finder, Pasted, Reading};
use crate::formats::link;
use crate::protocol::Msg;
use crate::store::say;
use crate::store::sharing::{Link, Target};

/// Reads the first link that opens something, if there is one.
pub fn read(text: &str, finder: &mut Finder) -> Option<Result<Pasted, Msg>> {
    let first = text.split_whitespace().find(|word| is_link(word))?;
    let (before, after) = text.split_once(first)?;
    // A link that was wrapped goes on for as long as whole lines look like more of it.
    let more = after.split_inclusive('\n').take_while(|line| line.split_whitespace().all(is_more));
    let (more, after) = after.split_at(more.map(str::len).sum());
    let mut fragment = first.rsplit('#').next()?.to_owned();
    for word in more.split_whitespace().take(link::LONGEST) {
        // A space is kept between two moves, and removed anywhere else.
        let is_between_moves = fragment.rsplit('&').next()?.starts_with("moves=");
        fragment.extend(is_between_moves.then_some(' '));
        fragment += word;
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
    let is_of_moves = |it: char| it.is_ascii_digit() || ",./-&)".contains(it);
    (word.contains('=') && !word.contains('#')) || word.chars().all(is_of_moves)
}

/// A game opens as a study, so that it leaves the game in play alone.
fn to_open(target: Target, finder: &mut Finder) -> Result<Target, Msg> {
    match target {
        Target::Unarranged(link) => to_open(link.target(finder.game(&link.start)?)?, finder),
        Target::Game(game) => Ok(Target::Lines(vec![game.moves.game])),
        other => Ok(other),
    }
}
