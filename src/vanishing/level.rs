//! The four opponents. They differ in how far ahead they see.

use rand::RngExt;

use super::{MOVE_LIMIT, Position, Solver};
use crate::engine::{Level, seeded};
use crate::rules::Square;

// Search depths, in plies.
const SEES_WINS: usize = 1;
const SEES_BLOCKS: usize = 2;
const SEES_ALL: usize = MOVE_LIMIT;

impl Solver {
    /// The move that `level` plays, or `None` if the game is over.
    ///
    /// Easy takes a win, and looks for a block on some turns. Medium always blocks. Hard plays a
    /// best move on most turns, and otherwise as Medium. Perfect always plays a best move, and so
    /// wins whenever it starts. The same seed gives the same move on any device.
    pub fn choose(&self, position: &Position, level: Level, seed: u64) -> Option<Square> {
        let mut random = seeded(seed);
        let depth = match (level, random.random_range(0..100_u32)) {
            (Level::Easy, 30..) => SEES_WINS,
            (Level::Easy | Level::Medium, _) | (Level::Hard, 62..) => SEES_BLOCKS,
            (Level::Hard | Level::Perfect, _) => SEES_ALL,
        };
        position.legal_moves().max_by_key(|&square| {
            let traps =
                if level == Level::Perfect { self.mistakes(&position.after(square)) } else { 0 };
            (self.score(position, square, depth), traps, random.random::<u32>())
        })
    }

    /// How many of the mover's moves lose.
    fn mistakes(&self, position: &Position) -> usize {
        position.legal_moves().filter(|&square| self.score(position, square, SEES_ALL) < 0).count()
    }
}
