//! Finds a legal order of moves for a position that was set up on a plain board.

use crate::games::arrangement::in_turns;
use crate::games::{Arrangement, Game, Mark, Unreachable};

/// An order is legal unless a line is completed before the last move. So this tries each of the
/// last mover's marks as the last move.
pub fn arrange(arrangement: &Arrangement) -> Result<Game, Unreachable> {
    let mut sides = [Mark::X, Mark::O].map(|mark| arrangement.squares_of(mark));
    sides.iter_mut().for_each(|squares| squares.sort_by_key(|square| square.number()));
    let last_mover = usize::from(sides[0].len() == sides[1].len());
    let with_last = |turns: usize| {
        let mut sides = sides.clone();
        sides[last_mover].rotate_right(turns);
        in_turns(arrangement.kind, &sides[0], &sides[1])
    };
    (0..=sides[last_mover].len()).find_map(with_last).ok_or(Unreachable::EndedSooner)
}
