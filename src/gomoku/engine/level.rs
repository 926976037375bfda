//! The four opponents. `examples/levels` measures the gaps between them.

use rand::RngExt;

use super::Engine;
use super::glance::{self, Sight};
use super::network::Node;
use super::root::{Candidate, MAX_DEPTH};
use super::search::{DECISIVE, Search};
use crate::engine::{Budget, Level, Random};
use crate::gomoku::{Position, Square};

/// The settings of a deliberately weak player, who thinks on some turns and only glances on others.
#[derive(Clone, Copy)]
struct Handicap {
    /// The percentage of turns on which it thinks, when it is ahead and has no three to answer.
    /// Like a person, it takes more care over its own attack than over its defence.
    thinks_in_attack: u32,
    thinks_in_defence: u32,
    /// How many positions it visits when it does.
    positions: u64,
    sight: Sight,
}

const EASY: Handicap = Handicap {
    thinks_in_attack: 0,
    thinks_in_defence: 0,
    positions: 0,
    sight: Sight { misses_fours: 25, misses_threes: 30, misses_forks: 90, noise: 45 },
};
const MEDIUM: Handicap = Handicap {
    thinks_in_attack: 35,
    thinks_in_defence: 30,
    positions: 400,
    sight: Sight { misses_fours: 4, misses_threes: 10, misses_forks: 50, noise: 20 },
};
const HARD: Handicap = Handicap {
    thinks_in_attack: 92,
    thinks_in_defence: 60,
    positions: 40_000,
    sight: Sight { misses_fours: 0, misses_threes: 6, misses_forks: 80, noise: 12 },
};

/// Random noise for the first few moves, so that a player cannot win by replaying one game. It is
/// worth at most four percentage points, so it only chooses among moves that are nearly equal.
const OPENING_NOISE: i32 = 40;
const OPENING_MOVES: u8 = 6;

impl Engine {
    /// The move that `level` plays, or `None` if the game is over.
    pub(crate) fn pick(
        &mut self,
        position: &Position,
        level: Level,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<Square> {
        if position.moves_played() == 0 {
            let [rows, columns] = [(); 2].map(|()| random.random_range(-1..=1i32) as isize);
            return Square::CENTRE.offset(rows, columns);
        }
        let node = (!position.is_over()).then(|| self.search.network.node(position))?;
        let handicap = match level {
            Level::Easy => EASY,
            Level::Medium => MEDIUM,
            Level::Hard => HARD,
            Level::Perfect => return Some(self.best_move(&node, budget, random)),
        };
        let is_attacking = node.board.answers().is_none() && self.search.network.score(&node) > 0;
        let thinks =
            if is_attacking { handicap.thinks_in_attack } else { handicap.thinks_in_defence };
        if !random.random_ratio(thinks, 100) {
            return glance::choose(&node.board, handicap.sight, random);
        }
        // The lower levels search with a new table, so that they cannot benefit from a hint's
        // search.
        let mut search = Search::new(self.search.network, 13);
        let best = budget.share(handicap.positions, |it| think(&mut search, &node, it, random));
        Some(best.square)
    }

    /// A proof takes over from the search when there is one, as the search can misjudge a win.
    fn best_move(&mut self, node: &Node, budget: &mut Budget, random: &mut Random) -> Square {
        let (board, reserve) = (&node.board, budget.left() / 32);
        if let Some(proof) = self.prove(board, board.mover, reserve, budget) {
            return proof.first_move(board);
        }
        let best = think(&mut self.search, node, budget, random);
        if best.score < -DECISIVE
            && let Some(proof) = self.prove(board, board.mover.other(), reserve, budget)
        {
            return proof.first_move(board);
        }
        best.square
    }
}

fn think(search: &mut Search, node: &Node, budget: &mut Budget, random: &mut Random) -> Candidate {
    let mut candidates = search.candidates(node, 1);
    if node.board.moves_played < OPENING_MOVES {
        candidates.iter_mut().for_each(|it| it.noise = random.random_range(0..OPENING_NOISE));
    }
    let depth = if candidates.len() == 1 { 1 } else { MAX_DEPTH };
    search.rank(node, &mut candidates, 1, depth, budget);
    candidates[0]
}
