//! A game that leads to a position that was set up, and is as long as the position says.

use crate::games::arrangement::in_turns;
use crate::games::{Arrangement, Game, Mark, Square, Unreachable};
use crate::vanishing::MOVE_LIMIT;

const MOST_MARKS: usize = 3;

pub fn arrange(arrangement: &Arrangement) -> Result<Game, Unreachable> {
    let kind = arrangement.kind;
    let [mut first, mut second] = [Mark::X, Mark::O].map(|mark| arrangement.squares_of(mark));
    if first.len() > MOST_MARKS {
        return Err(Unreachable::TooMany(Mark::X));
    }
    let most = if second.len() == MOST_MARKS { MOVE_LIMIT - 2 * MOST_MARKS } else { 0 };
    let vanished = arrangement.vanished.min(most);
    if vanished % 2 == 1 {
        std::mem::swap(&mut first, &mut second);
    }
    // The moves are found from the last to the first. The rules treat both sides alike, so a move
    // fits if it makes a legal game with the six after it. Of three free squares, at most one would
    // have made a line, so some move always fits.
    let mut moves =
        in_turns(kind, &first, &second).ok_or(Unreachable::EndedSooner)?.moves().to_vec();
    for _ in 0..vanished {
        let next = &moves[..2 * MOST_MARKS];
        let fits = |&square: &Square| Game::replay(kind, &[&[square], next].concat()).is_ok();
        let square = (1..=9).filter_map(|number| kind.square(number)).find(fits);
        moves.insert(0, square.ok_or(Unreachable::EndedSooner)?);
    }
    Game::replay(kind, &moves).or(Err(Unreachable::EndedSooner))
}
