//! The four opponents. `examples/levels.rs` measures the gaps between them.

use rand::RngExt;

use super::Engine;
use super::budget::Budget;
use super::search::{Search, WIN};
use super::state::State;
use crate::engine::{Level, Random};
use crate::ultimate::{Position, Square};

/// The settings of a deliberately weak player: a shallow search with random noise.
#[derive(Clone, Copy)]
struct Look {
    /// How many plies it searches after its own move.
    sight: i32,
    /// The size of the random noise that is added to each move's score.
    blur: i32,
    /// The largest penalty that a bad move can get. If it is less than [`WIN`], the noise can make
    /// the player choose a move that loses at once.
    dread: i32,
}

const RECKLESS: Look = Look { sight: 0, blur: 2000, dread: 500 };
const CARELESS: Look = Look { sight: 0, blur: 1500, dread: WIN };
const CAREFUL: Look = Look { sight: 3, blur: 100, dread: WIN };

/// The percentage of turns on which Medium plays as `CARELESS`, and on which Hard does when ahead.
const MEDIUM_LAPSES: u32 = 67;
const HARD_LAPSES: u32 = 60;
/// The score from which Hard counts as ahead: an expected score of about 73%.
const LEAD: i32 = 250;
/// How many positions Hard visits.
const HARD_BUDGET: u64 = 100_000;

/// Random noise for the first few moves, so that a player cannot win by replaying one game. It is
/// worth about two percentage points, so it only chooses among moves that are nearly equal.
const OPENING_WHIM: i32 = 20;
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
            candidates.iter_mut().for_each(|c| c.whim = random.random_range(0..OPENING_WHIM));
        }
        // The lower levels search with a new table, so that they cannot benefit from a hint's
        // search.
        let apart = || Search::new(self.search.network.clone(), 14);
        let look = match level {
            Level::Easy => RECKLESS,
            Level::Medium if random.random_ratio(MEDIUM_LAPSES, 100) => CARELESS,
            Level::Medium => CAREFUL,
            Level::Hard => {
                let mut searched = candidates.clone();
                budget.share(HARD_BUDGET, |budget| apart().find_best(&mut searched, budget));
                // Erring only when ahead keeps Hard's strength between Medium's and Perfect's.
                if searched[0].score < LEAD || !random.random_ratio(HARD_LAPSES, 100) {
                    return Some(searched[0].square);
                }
                CARELESS
            }
            Level::Perfect => return Some(self.evaluate_among(&state, candidates, budget).line[0]),
        };
        apart().score_all(&mut candidates, 1..=look.sight, budget);
        let blurred = candidates
            .iter()
            .map(|c| (c.score.max(-look.dread) + random.random_range(0..look.blur), c.square));
        blurred.max().map(|(_, square)| square)
    }
}
