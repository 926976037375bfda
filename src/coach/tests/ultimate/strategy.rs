//! Each step of the lessons in strategy holds for the reason that it gives.

use crate::coach::lessons::lesson;
use crate::coach::testing::cold::{judge, puzzle_hint};
use crate::games::{Aim, Engines, Game, NO_MOVE_LIMIT, Position, Square};
use crate::protocol::{Basis, Lesson, Progress, Step};
use crate::ultimate::PAGE_BUDGET;

fn steps() -> impl Iterator<Item = Step> {
    Lesson::STRATEGY.iter().flat_map(|&name| lesson(name).steps)
}

fn accepts(Step { puzzle, .. }: &Step, square: Square) -> bool {
    judge(puzzle, &puzzle.start.after(square)).progress != Progress::Failed
}

/// The moves that the page accepts, and those that it refuses.
fn verdicts(step: &Step) -> (Vec<Square>, Vec<Square>) {
    step.puzzle.start.position().legal_moves().into_iter().partition(|&it| accepts(step, it))
}

fn gives_a_board(start: &Game, square: Square) -> bool {
    let (after, other) = (start.position().after(square), start.turn().other());
    after
        .legal_moves()
        .into_iter()
        .any(|it| after.after(it).boards_won_by(other) > after.boards_won_by(other))
}

#[test]
fn every_step_says_why_it_holds_and_its_words_are_true() {
    assert_eq!(steps().count(), 12);
    for step in steps() {
        let start = &step.puzzle.start;
        assert!(step.basis.is_some(), "{step:?}");
        // Judging a move is a search, so one right move and one wrong move are enough here.
        let hinted = puzzle_hint(&step.puzzle, start).answer.pointers[0].0;
        assert!(accepts(&step, hinted), "{step:?}");
        let moves = start.position().legal_moves();
        assert!(moves.iter().any(|&square| !accepts(&step, square)), "{step:?}");
        if step.goal.key.contains("do_give") {
            let mut others = moves.into_iter().filter(|&square| !gives_a_board(start, square));
            assert!(others.all(|square| !accepts(&step, square)), "{step:?}");
        }
    }
}

#[test]
fn a_proved_step_has_one_answer_by_the_prover() {
    for step in steps().filter(|step| step.basis == Some(Basis::Proved)) {
        let (player, position) = (step.puzzle.player(), step.puzzle.start.position());
        let wins = |at: Position, mark, moves| {
            let engines = &mut Engines::new(|| 0.0);
            at.analyst().wins_within(engines, mark, moves, &mut { u64::MAX }).unwrap()
        };
        let mut answers = position.legal_moves();
        answers.retain(|&square| match step.puzzle.aim {
            Aim::WinIn(moves) => wins(position.after(square), player, moves - 1),
            _ => !wins(position.after(square), player.other(), NO_MOVE_LIMIT),
        });
        assert_eq!((answers.len(), &answers), (1, &verdicts(&step).0), "{step:?}");
    }
}

#[test]
#[ignore = "slow: it searches each position for 30 million positions"]
fn an_estimated_step_holds_by_its_margin() {
    for step in steps() {
        let Some(Basis::Margin(margin)) = step.basis else { continue };
        let (engines, position) =
            (&mut Engines::with_effort(10 * PAGE_BUDGET), step.puzzle.start.position());
        let values = position.analyst().deepen(engines, &mut || ()).unwrap().appraisal.values;
        let share = |square: &Square| crate::games::value_of(*square, &values).expected_score();
        let (right, wrong) = verdicts(&step);
        let (worst_right, best_wrong) =
            (right.iter().map(share).min(), wrong.iter().map(share).max());
        assert!(worst_right >= best_wrong.map(|it| it + margin), "{values:?} in {step:?}");
    }
}
