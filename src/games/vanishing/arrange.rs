//! The shortest game that leads to a position that was set up.

use crate::games::arrangement::in_turns;
use crate::games::{Arrangement, Game, Mark, Square, Unreachable};

const MOST_MARKS: usize = 3;

pub fn arrange(arrangement: &Arrangement) -> Result<Game, Unreachable> {
    let [x, o] = [Mark::X, Mark::O].map(|mark| arrangement.squares_of(mark));
    if x.len() > MOST_MARKS {
        return Err(Unreachable::TooMany(Mark::X));
    }
    let game = if arrangement.is_o_next && o.len() == MOST_MARKS {
        // X has moved four times, and its first mark has gone.
        let after = |first: Square| in_turns(arrangement.kind, &[&[first], &x[..]].concat(), &o);
        (1..=9).filter_map(|number| arrangement.kind.square(number)).find_map(after)
    } else {
        in_turns(arrangement.kind, &x, &o)
    };
    game.ok_or(Unreachable::EndedSooner)
}
