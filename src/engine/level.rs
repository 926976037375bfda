//! The four opponents.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::heuristics::obvious_moves;
use super::{Goal, PAGE_BUDGET, Random, Solver, most_promising, perfect, seeded};
use crate::rules::{Position, Rules, Square, Squares};

/// How well the computer plays. A stronger level compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Plays any legal move. From 5×5 up it favours good squares, but often overlooks a threat.
    Easy,
    /// Wins if it can, else blocks, else plays any move, or from 5×5 up one that looks good.
    /// In misère it avoids making a line.
    Medium,
    /// Searches two moves ahead for each side, so it makes and stops forks. Otherwise it chooses by
    /// a heuristic. From 5×5 up, it searches four moves ahead on most turns.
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
        sample(position, || self.odds(position, solver, budget), random)
    }

    /// Like [`pick`](Self::pick) for Easy and Medium, but does not link the solver. Hard and
    /// Perfect play as Medium.
    pub(crate) fn pick_without_search(
        self,
        position: &Position,
        random: &mut Random,
    ) -> Option<Square> {
        sample(position, || self.odds_without_search(position), random)
    }

    /// The moves that this level may play in an unfinished position, with their weights. It uses no
    /// randomness, so tests can compute a level's results exactly.
    pub(super) fn odds(self, position: &Position, solver: &mut Solver, budget: u64) -> Odds {
        match self {
            Self::Easy | Self::Medium => self.odds_without_search(position),
            Self::Hard => hard_odds(position, solver, budget),
            Self::Perfect => uniform(perfect::moves(position, solver, budget)),
        }
    }

    fn odds_without_search(self, position: &Position) -> Odds {
        match (self, is_large(position.rules())) {
            (Self::Easy, false) => uniform(position.free()),
            (Self::Easy, true) => easy_odds(position),
            (_, false) => uniform(obvious_moves(position)),
            (_, true) => medium_odds(position),
        }
    }
}

/// On a board with more squares than this, random moves lose every game to a player with any plan.
/// So Easy and Medium use the heuristic there, to stay competitive with the next level up.
const SMALL_AREA: usize = 16;

const fn is_large(rules: Rules) -> bool {
    rules.area() > SMALL_AREA && !rules.is_misere()
}

/// Picks a square at random, weighted by `odds`. Returns `None` if the game is over.
fn sample(position: &Position, odds: impl FnOnce() -> Odds, random: &mut Random) -> Option<Square> {
    if position.is_over() {
        return None;
    }
    let odds = odds();
    let total = odds.iter().map(|entry| entry.1).sum();
    let mut ticket = random.random_range(0..total);
    let holds_it =
        |entry: &(Square, u32)| ticket.checked_sub(entry.1).map(|rest| ticket = rest).is_none();
    odds.into_iter().find(holds_it).map(|entry| entry.0)
}

fn uniform(squares: Squares) -> Odds {
    squares.iter().map(|square| (square, 1)).collect()
}

/// Weights that choose among `favourites` with probability `share` / 20, and otherwise among `all`.
/// `all` must include the favourites.
fn favouring(favourites: Squares, share: u32, all: Squares) -> Odds {
    let weight = |square: Square| {
        let bonus = if favourites.contains(square) { share } else { 0 };
        (20 - share) * favourites.len() as u32 + bonus * all.len() as u32
    };
    all.iter().map(|square| (square, weight(square))).collect()
}

/// Easy on a large board always takes a win. Otherwise it plays at random on most turns, and so
/// often overlooks a threat.
fn easy_odds(position: &Position) -> Odds {
    let wins = position.completing(position.turn());
    if !wins.is_empty() {
        return uniform(wins);
    }
    favouring(most_promising(position, obvious_moves(position), 3), 9, position.free())
}

/// Medium on a large board always wins and blocks, but does not look for forks.
fn medium_odds(position: &Position) -> Odds {
    let squares = obvious_moves(position);
    favouring(most_promising(position, squares, 1), 6, most_promising(position, squares, 8))
}

/// Hard never misses a win or a loss within two moves of each side. It has a favourite among the
/// moves that are left, and deeper plans can beat it because it does not always play that one.
fn hard_odds(position: &Position, solver: &mut Solver, budget: u64) -> Odds {
    const PLIES: usize = 4;
    const SHORTLIST: usize = 8;

    // On a large board, just taking the best-looking squares makes threats that are three or four
    // moves deep. So there the favourite must pass a longer search. Its share sets how often Hard
    // can be beaten, and `examples/levels` measures that.
    let rules = position.rules();
    let (favourite_plies, share) = match rules.area() {
        _ if !is_large(rules) => (PLIES, 11),
        ..=25 => (2 * PLIES, 17),
        _ => (2 * PLIES, 15),
    };
    let mut best_looking = |plies, count| {
        let analysis = solver.solve(position, Goal::Horizon(plies), budget / 2, &mut |_| ());
        most_promising(position, analysis.strongest(), count)
    };
    let shortlist = best_looking(PLIES, SHORTLIST);
    let favourites = best_looking(favourite_plies, 1);
    favouring(favourites, share, shortlist | favourites)
}
