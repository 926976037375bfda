//! Which moves the search has to try, and in what order.

use super::lines::Line;
use crate::rules::{Rules, Square, Squares};

/// Move-ordering weights. A square scores one for each line through it: the first row is for the
/// attacker's lines and the second for the defender's, and the columns are for lines that need two
/// moves, three, or more. They affect only speed, never a result. They were tuned by counting
/// visited positions on 5×5 and 6×6.
pub type Weights = [[u32; 3]; 2];
pub const ATTACKING: Weights = [[64, 36, 5], [14, 8, 4]];
pub const DEFENDING: Weights = [[72, 20, 8], [144, 36, 8]];

/// The squares that stop all of these `forks` at once. With no fork, that is every square.
pub fn fork_answers(lines: &[Line], forks: Squares) -> Squares {
    forks.iter().fold(Squares::ALL, |answers, fork| {
        let prongs = lines.iter().filter(|line| line.need == 2 && line.gaps.contains(fork));
        let gaps: Squares = prongs.map(|line| line.gaps).collect();
        // If the fork would make three threats, blocking one in advance still leaves a fork.
        answers & if gaps.len() > 3 { fork.into() } else { gaps }
    })
}

/// The squares that make a threat or prepare a fork. Only they can win in three moves.
pub fn fork_builders(lines: &[Line], threats: Squares) -> Squares {
    let mut builders = threats;
    let mut previous = Squares::NONE;
    for line in lines.iter().filter(|line| line.need == 3) {
        if line.gaps.intersects(threats) {
            builders |= line.gaps;
        } else if (line.gaps & previous).has_many() {
            builders |= line.gaps & previous;
        }
        previous = line.gaps;
    }
    builders
}

/// The `options` worth trying, most promising first, given both sides' lines.
pub fn ranked(
    sides: [&[Line]; 2],
    weights: &Weights,
    options: Squares,
) -> impl Iterator<Item = Square> + use<> {
    let mut scores: [u32; Rules::MAX_SQUARES] = [0; Rules::MAX_SQUARES];
    let (mut once, mut twice) = (Squares::NONE, Squares::NONE);
    for (lines, weights) in sides.iter().zip(weights) {
        for line in *lines {
            twice |= once & line.gaps;
            once |= line.gaps;
            for square in (line.gaps & options).iter() {
                scores[square.index()] += weights[line.need.clamp(2, 4) - 2];
            }
        }
    }
    // A square on one line only is no better than any other square of that line.
    let lonely = sides.iter().copied().flatten().filter(|line| !line.gaps.intersects(twice));
    let mut left =
        options & (twice | lonely.filter_map(|line| line.gaps.first()).collect::<Squares>());
    // Most positions are settled by their first move, so sorting them all would be wasted.
    std::iter::from_fn(move || {
        let square = left.iter().max_by_key(|square| scores[square.index()])?;
        left = left - square;
        Some(square)
    })
}
