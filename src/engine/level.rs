//! The four opponents.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Goal, PAGE_BUDGET, Random, Solver, most_promising, perfect, seeded};
use crate::rules::{Position, Square, Squares};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Plays any legal move.
    Easy,
    /// Wins if it can, else blocks, else plays any move. In misère it avoids making a line.
    Medium,
    /// Sees two moves ahead for each side, so makes and stops forks, and otherwise plays by eye.
    Hard,
    /// Plays a best move wherever it can prove one, and among those sets the most traps.
    Perfect,
}

/// Squares with their chances of being played, as whole-number weights.
pub(super) type Odds = Vec<(Square, u32)>;

impl Level {
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// What players call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Perfect => "Perfect",
        }
    }

    /// The move that this level plays on the page, or `None` if the game is over.
    ///
    /// ```
    /// use noughts_and_crosses::engine::Level;
    /// use noughts_and_crosses::rules::{Position, Variant};
    ///
    /// let empty = Position::new(Variant::Misere.rules());
    /// assert_eq!(Level::Perfect.choose(&empty, 7).unwrap().number(), 5);
    /// ```
    pub fn choose(self, position: &Position, seed: u64) -> Option<Square> {
        self.pick(position, &mut Solver::new(), PAGE_BUDGET, &mut seeded(seed))
    }

    pub(crate) fn pick(
        self,
        position: &Position,
        solver: &mut Solver,
        budget: u64,
        random: &mut Random,
    ) -> Option<Square> {
        if position.is_over() {
            return None;
        }
        let odds = self.odds(position, solver, budget);
        let tickets: Vec<Square> =
            odds.iter().flat_map(|&(square, weight)| (0..weight).map(move |_| square)).collect();
        Some(tickets[random.random_range(0..tickets.len() as u32) as usize])
    }

    /// Whether it needs the solver.
    pub(crate) const fn searches(self) -> bool {
        matches!(self, Self::Hard | Self::Perfect)
    }

    /// What it may play in an unfinished position. Keeping chance out of here lets tests
    /// work out a level's results exactly.
    pub(super) fn odds(self, position: &Position, solver: &mut Solver, budget: u64) -> Odds {
        let even = |squares: Squares| squares.iter().map(|square| (square, 1)).collect();
        match self {
            Self::Easy => even(position.free()),
            Self::Medium => even(obvious(position)),
            Self::Hard => thoughtful(position, solver, budget),
            Self::Perfect => even(perfect::moves(position, solver, budget)),
        }
    }
}

fn obvious(position: &Position) -> Squares {
    let own = position.completing(position.turn());
    let wishes = if position.rules().is_misere() {
        [position.free() - own, own]
    } else {
        [own, position.completing(position.turn().other())]
    };
    wishes.into_iter().find(|squares| !squares.is_empty()).unwrap_or(position.free())
}

/// Hard never misses what is within its sight. It is beaten by plans that lie beyond it, because
/// it does not always take the best-looking square.
fn thoughtful(position: &Position, solver: &mut Solver, budget: u64) -> Odds {
    const SIGHT: usize = 4;
    const SHORTLIST: usize = 8;
    // Out of 20. This sets how often it can be beaten on Classic.
    const FAVOURITE_SHARE: u32 = 11;
    const SHORTLIST_SHARE: u32 = 9;

    let sound = solver.pursue(position, Goal::Horizon(SIGHT), budget, &mut |_| ()).strongest();
    let favourites = most_promising(position, sound, 1);
    let shortlist = most_promising(position, sound, SHORTLIST);
    let weight = |square: Square| {
        let bonus = if favourites.contains(square) { FAVOURITE_SHARE } else { 0 };
        SHORTLIST_SHARE * favourites.len() as u32 + bonus * shortlist.len() as u32
    };
    shortlist.iter().map(|square| (square, weight(square))).collect()
}
