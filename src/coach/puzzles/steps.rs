//! Which kinds of puzzle stand on each step of the ladder.

use super::recipe::{Recipe, pick};
use crate::coach::ladder::Rating;
use crate::engine::Random;
use crate::games::Kind::{self, Classic, Five, Four, Misere, Six};
use crate::protocol::Theme::{self, Block, Chain, Finish, Fork, Quiet, StopFork};

/// From the easiest, by how often the model players of `tests/players.rs` solve them.
pub const LADDER: [&[Recipe]; Rating::STEPS as usize] = [
    &[Recipe::win(Classic, 1, Finish), Recipe::win(Four, 1, Finish)],
    &[
        Recipe::save(Classic, Block),
        Recipe::save(Four, Block),
        Recipe::win(Five, 1, Finish),
        Recipe::win(Six, 1, Finish),
        Recipe::win(Misere, 1, Finish),
    ],
    &[
        Recipe::win(Classic, 2, Fork),
        Recipe::save(Five, Block),
        Recipe::save(Six, Block),
        Recipe::save(Misere, Quiet),
    ],
    &[
        Recipe::win(Four, 2, Fork),
        Recipe::win(Five, 2, Fork),
        Recipe::win(Six, 2, Fork),
        Recipe::save(Classic, StopFork),
    ],
    &[
        Recipe::win(Classic, 3, Chain),
        Recipe::win(Misere, 2, Quiet),
        Recipe::save(Five, StopFork),
        Recipe::save(Six, StopFork),
    ],
    &[
        Recipe::win(Four, 3, Chain),
        Recipe::win(Five, 3, Chain),
        Recipe::win(Six, 3, Chain),
        Recipe::win(Misere, 3, Quiet),
    ],
    &[Recipe::win(Five, 3, Quiet), Recipe::win(Six, 3, Quiet), Recipe::save(Five, Quiet)],
    &[
        Recipe::win(Five, 4, Chain),
        Recipe::win(Six, 4, Chain),
        Recipe::win(Five, 4, Quiet),
        Recipe::win(Six, 4, Quiet),
    ],
    &[Recipe::win(Six, 5, Chain), Recipe::win(Five, 5, Quiet), Recipe::win(Six, 5, Quiet)],
    &[Recipe::win(Six, 6, Quiet)],
];

/// A kind of puzzle with this theme and board from the nearest step that has one. Of two steps
/// equally near, it takes the easier.
///
/// A player who is past them all gets any of the hardest three. The very hardest kind on a small
/// board has too few positions to go on with.
pub fn nearest(
    step: u8,
    theme: Option<Theme>,
    kind: Option<Kind>,
    random: &mut Random,
) -> Option<Recipe> {
    let suits = |recipe: &Recipe| {
        theme.is_none_or(|theme| theme == recipe.theme)
            && kind.is_none_or(|kind| kind == recipe.kind)
    };
    let from = |step: u8| LADDER.into_iter().skip(step.into()).flatten().copied().filter(suits);
    if from(step.min(Rating::STEPS - 1)).next().is_none() {
        return pick(&from(0).rev().take(3).collect::<Vec<_>>(), random);
    }
    let offering = (0..Rating::STEPS).zip(LADDER).filter(|(_, recipes)| recipes.iter().any(suits));
    let (_, recipes) = offering.min_by_key(|(number, _)| number.abs_diff(step))?;
    pick(&recipes.iter().copied().filter(suits).collect::<Vec<_>>(), random)
}
