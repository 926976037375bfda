//! How hard a player's next puzzle is. The page links this, so it must not use the solver.

use crate::games::LADDER_STEPS;

/// A position on the puzzle ladder, in tenths of a step. Any number is valid: values above the top
/// are clamped to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleLevel(pub u32);

impl PuzzleLevel {
    /// How many steps the ladder has. Step 0 is a win in one.
    pub const STEPS: u8 = LADDER_STEPS;

    const STEP: u32 = 10;
    const TOP: u32 = Self::STEPS as u32 * Self::STEP - 1;
    // Gains and losses cancel out when 10 puzzles in 14 are solved, so a level settles at the step
    // where the player solves about that many.
    const GAIN: u32 = 4;
    const LOSS: u32 = 10;

    /// The level of a player who has no level stored, only an imported count of solved puzzles.
    pub fn from_solved(count: u32) -> Self {
        // That count comes from a ladder of eight levels, which went up one for every two puzzles.
        // These are the steps with the most similar puzzles. None is the top step, because the
        // count includes puzzles that were solved with hints.
        const EARNED: [u8; 8] = [2, 3, 3, 5, 6, 7, 8, 8];
        match count {
            0 => Self::default(),
            _ => Self::bottom_of(EARNED[(count / 2).min(7) as usize]),
        }
    }

    /// From 0 to one less than [`STEPS`](Self::STEPS).
    pub fn step(self) -> u8 {
        (self.points() / Self::STEP) as u8
    }

    /// After a puzzle solved at the first try, with no hint.
    #[must_use]
    pub fn after_clean_solve(self) -> Self {
        Self((self.points() + Self::GAIN).min(Self::TOP))
    }

    /// After a wrong try, or a look at the answer. It is always one step down, if there is one.
    #[must_use]
    pub fn after_miss(self) -> Self {
        Self(self.points().saturating_sub(Self::LOSS))
    }

    /// The bottom of the step below.
    #[must_use]
    pub fn easier(self) -> Self {
        Self::bottom_of(self.step().saturating_sub(1))
    }

    /// The bottom of the step above.
    #[must_use]
    pub fn harder(self) -> Self {
        Self(Self::bottom_of(self.step() + 1).points())
    }

    fn bottom_of(step: u8) -> Self {
        Self(u32::from(step) * Self::STEP)
    }

    fn points(self) -> u32 {
        self.0.min(Self::TOP)
    }
}

#[cfg(test)]
mod tests {
    use super::PuzzleLevel;

    const STEPS: u8 = PuzzleLevel::STEPS;

    #[test]
    fn three_clean_solves_climb_a_step_and_one_miss_comes_down_one() {
        let twice = PuzzleLevel::default().after_clean_solve().after_clean_solve();
        let thrice = twice.after_clean_solve();
        assert_eq!([twice, thrice, thrice.after_miss()].map(PuzzleLevel::step), [0, 1, 0]);
    }

    #[test]
    fn any_stored_number_is_on_the_ladder_and_can_move_both_ways() {
        for level in (0..200).chain([u32::MAX - 1, u32::MAX]).map(PuzzleLevel) {
            let step = level.step();
            assert!(step < STEPS && level.after_clean_solve().step() >= step);
            assert_eq!(level.harder().step(), (step + 1).min(STEPS - 1));
            assert_eq!(level.easier().step(), step.saturating_sub(1));
            assert_eq!(level.after_miss().step(), step.saturating_sub(1));
        }
    }

    #[test]
    fn an_old_count_starts_higher_the_more_it_solved_but_never_at_the_top() {
        let steps =
            [0, 1, 2, 6, 10, 16, u32::MAX].map(|count| PuzzleLevel::from_solved(count).step());
        assert_eq!(steps, [0, 2, 3, 5, 7, 8, 8]);
    }
}
