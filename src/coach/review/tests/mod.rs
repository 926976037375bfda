//! Named games, as examples of each kind of review. `claims` checks all the rest.

mod claims;
mod estimates;
mod every_game;

use super::*;
use crate::coach::say;
use crate::coach::testing::cold::review;
use crate::coach::testing::{engines, review_with, seeded_game};
use crate::games::{Kind, Line};
use crate::protocol::{Aim, Lesson, Note, NoteKind, Pointer};
use crate::testing::square;

fn main_note(review: &Review) -> &Note {
    &review.notes[review.main.unwrap()]
}

#[test]
fn after_a_win_the_headline_is_about_the_win_and_a_slip_waits_in_the_notes() {
    let review = review(&Game::of(Kind::Classic, &[1, 2, 5, 3, 7, 8, 4]), Some(Mark::X));
    assert_eq!(review.headline, say::review_won_you());
    let note = main_note(&review);
    assert_eq!(note.scene.pointers, [(square(7), Pointer::Mistake), (square(9), Pointer::Better)]);
    assert_eq!(note.retry.as_ref().unwrap().aim, Aim::WinIn(1));
    assert_eq!(note.lesson, Some(Lesson::Win));
    assert!(review.notes.iter().all(|note| note.kind == NoteKind::Mistake));
}

#[test]
fn a_fork_that_was_allowed_is_drawn_and_played_out() {
    let game = Game::of(Kind::Classic, &[1, 5, 9, 3, 7, 4, 8]);
    let review = review(&game, Some(Mark::O));
    assert_eq!(review.headline, say::review_allowed_fork_you(Mark::X));
    let note = main_note(&review);
    let fork = say::review_can_fork(Mark::X, square(7));
    assert_eq!(note.scene.says[..2], [say::review_played_you(square(3)), fork]);
    assert_eq!(note.scene.lines, [Line(square(7), square(9)), Line(square(1), square(7))]);
    assert_eq!(
        note.animation.iter().map(|scene| scene.game.len()).collect::<Vec<_>>(),
        [4, 5, 6, 7]
    );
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
    assert_eq!(review.headline, say::review_praise_fork_you());
    let praise = say::review_best_fork(vec![square(3), square(4)]);
    assert_eq!(main_note(&review).scene.says, [say::review_played_you(square(7)), praise]);
}

#[test]
fn never_blocking_on_six_by_six_is_a_fault_though_x_could_always_win() {
    let game = Game::of(Kind::Six, &[15, 1, 16, 6, 14, 31, 17]);
    let review = review(&game, Some(Mark::O));
    assert_eq!(review.headline, say::review_always_block_you(Mark::X));
    let note = main_note(&review);
    assert_eq!((note.index, note.lesson), (5, Some(Lesson::Block)));
    assert_eq!(self::review(&game, None).headline, say::review_always_block(Mark::O, Mark::X));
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
fn a_winner_is_told_whose_game_was_lost() {
    let review = review(&Game::of(Kind::Classic, &[1, 4, 2, 9, 7, 8, 3]), Some(Mark::X));
    let note = review.notes.iter().find(|note| note.index == 3).unwrap();
    assert_eq!(note.scene.says[0], say::review_move_missed_block(Mark::O, square(9)));
    assert_eq!(note.scene.says[2], say::review_lost_anyway(Mark::O));
}

#[test]
fn a_routine_draw_is_praised_for_its_blocks_and_for_no_great_move() {
    let review = review(&Game::of(Kind::Classic, &[5, 1, 9, 3, 2, 8, 4, 6, 7]), Some(Mark::X));
    assert_eq!(review.headline, say::review_praise_block_you());
}

#[test]
fn a_quick_win_after_a_weak_start_is_praised_for_taking_its_chance() {
    let review = review(&Game::of(Kind::Vanishing, &[1, 5, 2, 9, 3]), Some(Mark::X));
    assert_eq!(review.headline, say::review_took_chance_you());
}

#[test]
fn a_side_that_resigns_a_drawn_game_is_told_that_it_had_a_chance() {
    let game = Game::of(Kind::Classic, &[5]);
    assert_eq!(review(&game, Some(Mark::O)).headline, say::review_gave_up_you());
    assert_eq!(review(&game, None).headline, say::review_gave_up(Mark::O));
    assert_eq!(review(&game, Some(Mark::X)).headline, say::review_faultless_you());
}

#[test]
#[ignore = "slow"]
fn reviews_of_aimless_six_by_six_games_stay_within_a_few_seconds_of_work() {
    let effort = |seed| {
        let mut engines = engines();
        review_with(&mut engines, &seeded_game(Kind::Six, seed as u32 % 11, seed), None);
        engines.visited()
    };
    let mut efforts: Vec<u64> = (0..100).map(effort).collect();
    efforts.sort_unstable();
    println!("positions visited: median {}, most {}", efforts[50], efforts[99]);
    assert!(efforts[99] < 5_000_000);
}
