//! Named games, as examples of each kind of review. `claims` checks all the rest.

mod claims;
mod every_game;

use super::*;
use crate::coach::say;
use crate::coach::testing::seeded_game;
use crate::games::{Kind, Line};
use crate::protocol::{Aim, Lesson, Note, Pointer};
use crate::testing::square;

fn main_note(review: &Review) -> &Note {
    &review.notes[review.main.unwrap()]
}

#[test]
fn a_win_in_one_passed_over_is_no_faultless_game_even_if_it_was_won() {
    let review = review(&Game::of(Kind::Classic, &[1, 2, 5, 3, 7, 8, 4]), Some(Mark::X));
    assert_eq!(review.headline, say::review_missed_win_you());
    let note = main_note(&review);
    assert_eq!(note.scene.pointers, [(square(7), Pointer::Mistake), (square(9), Pointer::Better)]);
    assert_eq!(note.retry.as_ref().unwrap().aim, Aim::WinIn(1));
    assert_eq!(note.lesson, Some(Lesson::Win));
    assert!(review.notes.iter().all(|note| !note.is_praise));
}

#[test]
fn a_fork_that_was_allowed_is_drawn_and_played_out() {
    let game = Game::of(Kind::Classic, &[1, 5, 9, 3, 7, 4, 8]);
    let review = review(&game, Some(Mark::O));
    assert_eq!(review.headline, say::review_allowed_fork_you(Mark::X));
    let note = main_note(&review);
    assert_eq!(note.scene.says[0], say::review_move_allowed_fork(square(3), Mark::X, square(7)));
    assert_eq!(note.scene.lines, [Line(square(7), square(9)), Line(square(1), square(7))]);
    assert_eq!(note.film.iter().map(|scene| scene.game.len()).collect::<Vec<_>>(), [4, 5, 6, 7]);
    assert_eq!(note.lesson, Some(Lesson::StopFork));
}

#[test]
fn a_bad_first_reply_leads_to_the_lesson_on_openings() {
    let review = review(&Game::of(Kind::Classic, &[1, 2, 5, 9, 7, 4, 3]), Some(Mark::O));
    assert_eq!(review.headline, say::review_allowed_win_you(Mark::X));
    assert_eq!(main_note(&review).lesson, Some(Lesson::Opening));
}

#[test]
fn a_faultless_winner_is_shown_the_fork() {
    let review = review(&Game::of(Kind::Classic, &[1, 2, 5, 9, 7, 4, 3]), Some(Mark::X));
    assert_eq!(review.headline, say::review_faultless_best_you());
    let praise = say::review_best_fork(square(7), vec![square(3), square(4)]);
    assert_eq!(main_note(&review).scene.says, [praise]);
}

#[test]
fn never_blocking_on_six_by_six_is_a_fault_though_x_could_always_win() {
    let game = Game::of(Kind::Six, &[15, 1, 16, 6, 14, 31, 17]);
    let review = review(&game, Some(Mark::O));
    assert_eq!(review.headline, say::review_always_block_you(Mark::X));
    let note = main_note(&review);
    assert_eq!((note.index, &note.retry, note.lesson), (5, &None, Some(Lesson::Block)));
    assert_eq!(super::review(&game, None).headline, say::review_always_block(Mark::X, Mark::O));
}

#[test]
fn a_loser_who_never_had_a_chance_is_neither_blamed_nor_praised() {
    let review = review(&Game::of(Kind::Six, &[15, 1, 16, 6, 14, 13, 17]), Some(Mark::O));
    assert_eq!((review.headline, review.notes), (say::review_always(Mark::X), Vec::new()));
}

#[test]
fn a_line_made_in_misere_with_a_safe_square_left_is_a_fault() {
    let review = review(&Game::of(Kind::Misere, &[5, 1, 9, 2, 8, 3]), Some(Mark::O));
    assert_eq!(review.headline, say::review_made_line_you());
    assert_eq!(main_note(&review).lesson, Some(Lesson::Misere));
}

#[test]
#[ignore = "slow"]
fn reviews_of_aimless_six_by_six_games_stay_within_a_few_seconds_of_work() {
    let effort = |seed| {
        let mut solver = Solver::new();
        review_by(&mut solver, &seeded_game(Kind::Six, seed as u32 % 11, seed), None);
        solver.visited()
    };
    let mut efforts: Vec<u64> = (0..100).map(effort).collect();
    efforts.sort_unstable();
    println!("positions visited: median {}, most {}", efforts[50], efforts[99]);
    assert!(efforts[99] < 5_000_000);
}
