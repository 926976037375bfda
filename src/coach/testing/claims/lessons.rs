//! The sides, squares and boards in the goals of lessons. The lessons' own tests check that each
//! step is solved by the idea that its words ask for.

use super::Claim;
use crate::coach::testing::oracle::Oracle;
use crate::games::Aim;

pub(super) fn is_true(name: &str, claim: &Claim, _: &mut Oracle) -> Option<bool> {
    let (start, aim) = (&claim.context.shown, claim.context.puzzle.as_ref()?.aim);
    let is_true = match name {
        "lesson_do_send" => aim == Aim::Send(claim.number("board") as u8),
        "lesson_do_true_block" | "lesson_do_wait" => {
            start.position().mark_at(claim.square()) == Some(claim.other)
                && start.life_of(claim.square()) == Some(1)
        }
        _ => claim.said.args.iter().all(|(name, _)| name == "mark" || name == "other"),
    };
    Some(claim.has_side("mark", claim.me) && is_true)
}
