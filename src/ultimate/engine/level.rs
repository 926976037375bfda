//! The four opponents. `examples/levels.rs` measures the gaps between them.

use rand::RngExt;

use super::Engine;
use super::search::{Search, WIN};
use super::state::State;
use crate::engine::{Budget, Level, Random};
use crate::ultimate::{Position, Square};

/// The settings of a deliberately weak player: a shallow search with random noise.
#[derive(Clone, Copy)]
struct Handicap {
    /// How many plies it searches after its own move.
    depth: i32,
    /// The size of the random noise that is added to each move's score.
    noise: i32,
    /// The largest penalty that a bad move can get. If it is less than [`WIN`], the noise can make
    /// the player choose a move that loses at once.
    max_penalty: i32,
}

const RECKLESS: Handicap = Handicap { depth: 0, noise: 2000, max_penalty: 500 };
const CARELESS: Handicap = Handicap { depth: 0, noise: 1500, max_penalty: WIN };
const CAREFUL: Handicap = Handicap { depth: 3, noise: 100, max_penalty: WIN };

/// The percentage of turns on which Medium plays as `CARELESS`, and on which Hard does when ahead.
const MEDIUM_LAPSES: u32 = 67;
const HARD_LAPSES: u32 = 60;
/// The score from which Hard counts as ahead: an expected score of about 73%.
const LEAD: i32 = 250;
/// How many positions Hard visits.
const HARD_BUDGET: u64 = 100_000;

/// Random noise for the first few moves, so that a player cannot win by replaying one game. It is
/// worth about two percentage points, so it only chooses among moves that are nearly equal.
const OPENING_NOISE: i32 = 20;
const OPENING_MOVES: usize = 6;

impl Engine {
    /// The move that `level` plays, or `None` if the game is over.
    pub(crate) fn pick(
        &mut self,
        position: &Position,
        level: Level,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<Square> {
        let state = (!position.is_over()).then(|| State::new(position))?;
        let mut candidates = self.search.candidates(state);
        if candidates.len() == 1 || candidates[0].next().is_lost() {
            return Some(candidates[0].square);
        }
        if position.moves_played() < OPENING_MOVES {
            candidates.iter_mut().for_each(|c| c.noise = random.random_range(0..OPENING_NOISE));
        }
        // The lower levels search with a new table, so that they cannot benefit from a hint's
        // search.
        let new_search = || Search::new(self.search.network.clone(), 14);
        let handicap = match level {
            Level::Easy => RECKLESS,
            Level::Medium if random.random_ratio(MEDIUM_LAPSES, 100) => CARELESS,
            Level::Medium => CAREFUL,
            Level::Hard => {
                let mut searched = candidates.clone();
                budget.share(HARD_BUDGET, |budget| new_search().find_best(&mut searched, budget));
                // Erring only when ahead keeps Hard's strength between Medium's and Perfect's.
                if searched[0].score < LEAD || !random.random_ratio(HARD_LAPSES, 100) {
                    return Some(searched[0].square);
                }
                CARELESS
            }
            Level::Perfect => return Some(self.evaluate_among(&state, candidates, budget).line[0]),
        };
        new_search().score_all(&mut candidates, 1..=handicap.depth, budget);
        let noisy = candidates.iter().map(|c| {
            (c.score.max(-handicap.max_penalty) + random.random_range(0..handicap.noise), c.square)
        });
        noisy.max().map(|(_, square)| square)
    }
}
