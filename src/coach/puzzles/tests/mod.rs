//! Named puzzles, as examples of each kind of answer. The other files check them by the thousand.

mod dailies;
mod every_move;
mod kinds;
mod mistakes;
mod players;
mod words;

use super::say;
use crate::coach::testing::cold::{check, judge, puzzle_hint, solution};
use crate::coach::testing::{at, finishers};
use crate::games::{Game, Kind, Mark};
use crate::protocol::{Aim, Judgement, Pointer, Progress, Puzzle, Theme};
use crate::testing::square;

fn puzzle(kind: Kind, moves: &[usize], aim: Aim) -> Puzzle {
    Puzzle { start: Game::of(kind, moves), aim, theme: None }
}

fn first_try(puzzle: &Puzzle, number: usize) -> Judgement {
    judge(puzzle, &puzzle.start.after(square(number)))
}

/// X forks at 7, and at no other square.
fn fork() -> Puzzle {
    puzzle(Kind::Classic, &[1, 5, 8, 2], Aim::WinIn(2))
}

#[test]
fn the_defender_blocks_one_line_of_a_fork() {
    let Judgement { progress, animation } = first_try(&fork(), 7);
    assert_eq!(progress, Progress::Open);
    assert!([4, 9].map(square).contains(&animation[0].game.last_move().unwrap()));
}

#[test]
fn the_examiner_blocks_one_line_of_a_fork_too() {
    let animation = first_try(&puzzle(Kind::Classic, &[1, 3, 5, 7], Aim::Hold), 6).animation;
    assert!([4, 9].map(square).contains(&animation[0].game.last_move().unwrap()));
}

#[test]
fn a_slower_win_is_a_miss_and_is_not_called_a_loss() {
    let Judgement { progress, animation } =
        first_try(&puzzle(Kind::Classic, &[1, 2, 5, 3], Aim::WinIn(1)), 4);
    assert_eq!(progress, Progress::Failed);
    assert_eq!(animation.last().unwrap().says.last(), Some(&say::puzzle_miss_late()));
}

#[test]
fn any_move_that_wins_in_time_is_accepted() {
    let two_forks = puzzle(Kind::Classic, &[1, 2, 5, 9], Aim::WinIn(2));
    let accepted = |&number: &usize| first_try(&two_forks, number).progress == Progress::Open;
    assert_eq!([3, 4, 6, 7, 8].into_iter().filter(accepted).collect::<Vec<_>>(), [4, 7]);
}

#[test]
fn a_save_that_fails_is_played_out_to_the_loss() {
    let animation = first_try(&puzzle(Kind::Classic, &[1, 5, 9], Aim::Save), 3).animation;
    assert_eq!(animation.iter().map(|scene| scene.game.len()).collect::<Vec<_>>(), [4, 5, 6, 7]);
    assert!(animation.iter().all(|scene| scene.pointers[0] == (square(3), Pointer::Mistake)));
    assert_eq!(finishers(&at(&animation[1].game), Mark::X).len(), 2);
}

#[test]
fn a_hint_after_a_miss_goes_back_and_helps() {
    let hint = puzzle_hint(&fork(), &fork().start.after(square(3)));
    assert_eq!((hint.way_back, &hint.answer.game), (Some(4), &fork().start));
    assert_eq!(hint.answer.pointers[0], (square(7), Pointer::Hint));
}

#[test]
fn a_false_claim_is_refused_with_its_reason() {
    for (moves, aim, why) in [
        (&[5, 1][..], Aim::WinIn(2), say::puzzle_claim_no_win(Mark::X, 2)),
        (&[1, 5, 8, 2], Aim::WinIn(0), say::puzzle_claim_no_win(Mark::X, 0)),
        (&[1, 5, 8, 2], Aim::WinIn(u8::MAX), say::puzzle_claim_sooner(Mark::X, 255)),
        (&[1, 4, 2, 5, 3], Aim::WinIn(1), say::puzzle_claim_over()),
        (&[5], Aim::Save, say::puzzle_claim_many_saves(Mark::O)),
        (&[1, 2, 5], Aim::Save, say::puzzle_claim_no_save(Mark::O)),
    ] {
        assert_eq!(check(&puzzle(Kind::Classic, moves, aim)), Err(why));
    }
}

#[test]
fn a_true_claim_comes_back_with_its_theme() {
    for (kind, moves, aim, theme) in [
        (Kind::Classic, &[1, 4, 2, 5][..], Aim::WinIn(1), Theme::Finish),
        (Kind::Classic, &[1, 5, 2], Aim::Save, Theme::Block),
        (Kind::Classic, &[1, 5, 8, 2], Aim::WinIn(2), Theme::Fork),
        (Kind::Classic, &[1, 2], Aim::WinIn(3), Theme::Chain),
        (Kind::Classic, &[1], Aim::Save, Theme::Quiet),
        (Kind::Misere, &[], Aim::Save, Theme::Quiet),
    ] {
        assert_eq!(check(&puzzle(kind, moves, aim)).unwrap().theme, Some(theme), "{moves:?}");
    }
}

#[test]
fn a_false_puzzle_has_no_solution() {
    let animation = solution(&puzzle(Kind::Classic, &[5, 1], Aim::WinIn(2)));
    assert_eq!(animation[0].says, [say::puzzle_no_answer()]);
}
