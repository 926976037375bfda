//! Reviews of the games that are judged by estimates.

use std::sync::atomic::{AtomicU32, Ordering};

use strum::VariantArray;

use crate::coach::review::judge_moves;
use crate::coach::testing::{engines, key, match_game, review_with};
use crate::coach::{Coach, say};
use crate::engine::Level;
use crate::games::{Effort, Engines, Game, Kind, Mark};
use crate::protocol::{Answer, NoteKind, Request, Review};

/// X is lost well before its last move, 85, which lets O win at once.
fn lost_before_the_end() -> Game {
    let moves = [
        89, 99, 98, 88, 87, 77, 79, 95, 53, 33, 36, 66, 65, 51, 13, 35, 55, 57, 75, 54, 49, 91, 11,
        12, 25, 18, 85, 15,
    ];
    Game::of(Kind::Ultimate, &moves)
}

/// Calls `check` with games between two levels on each board with estimates, and their reviews.
fn for_each_review(levels: [Level; 2], mut check: impl FnMut(&mut Engines, &Game, &Review)) {
    let engines = &mut Engines::with_effort(60_000);
    for &kind in Kind::VARIANTS.iter().filter(|kind| !kind.spec().is_solved) {
        for seed in 0..5 {
            let game = match_game(&mut Engines::with_effort(10_000), kind, levels, seed);
            let review = review_with(engines, &game, None);
            check(engines, &game, &review);
        }
    }
}

#[test]
fn a_review_is_the_same_after_other_work_and_on_a_slow_device() {
    static MILLISECONDS: AtomicU32 = AtomicU32::new(0);
    let game = lost_before_the_end();
    let request = Request::review_of(&game, None, Some(Mark::X)).unwrap();
    let mut slow =
        Coach::with_effort(100_000, || MILLISECONDS.fetch_add(500, Ordering::Relaxed).into());
    for count in [19, 21, 23, 25] {
        slow.answer(&Request::Reply(game.truncated(count), Level::Perfect), 0);
    }
    assert_eq!(slow.answer(&request, 1), Coach::with_effort(100_000, || 0.0).answer(&request, 2));
}

fn assert_no_lost_position_is_blamed(engines: &mut Engines) {
    let game = lost_before_the_end();
    let review = review_with(engines, &game, Some(Mark::X));
    assert!(review.is_critical && review.notes.iter().all(|note| note.index != 26), "{review:?}");
    for note in review.notes.iter().filter(|note| note.kind == NoteKind::Mistake) {
        let value = game.truncated(note.index).position().appraise(engines, Effort::Full).value;
        assert!(!value.is_loss(), "{note:?}");
    }
}

#[test]
fn a_move_is_not_blamed_if_every_move_loses() {
    assert_no_lost_position_is_blamed(&mut Engines::with_effort(100_000));
}

#[test]
#[ignore = "slow"]
fn a_move_is_not_blamed_if_every_move_loses_at_the_effort_of_the_page() {
    assert_no_lost_position_is_blamed(&mut engines());
}

#[test]
fn the_main_note_is_on_the_move_that_cost_most_and_plays_out_what_it_allowed() {
    let mut blamed = 0;
    for_each_review([Level::Medium, Level::Perfect], |engines, game, review| {
        let main = &review.notes[review.main.unwrap()];
        if main.kind == NoteKind::Mistake {
            let turns = judge_moves(engines, game, &mut drop);
            let own = turns.iter().skip(main.index % 2).step_by(2);
            let most = own.filter(|turn| turn.fault.is_some()).map(|turn| turn.weight()).max();
            assert_eq!(Some(turns[main.index].weight()), most, "{game:?}");
            blamed += 1;
        }
        for note in review.notes.iter().filter(|note| note.kind == NoteKind::Mistake) {
            let numbers = ["high", "low", "number"];
            assert!(
                note.scene.says.iter().all(|it| numbers.iter().all(|&name| it.arg(name).is_none()))
            );
            assert!(note.animation.len() > 1, "{note:?}");
            let shown = || note.animation.iter().filter(|it| it.game.continues(&note.scene.game));
            let other = note.scene.game.turn();
            match key(&note.scene.says[1]) {
                "ultimate_soon_capture" | "ultimate_can_capture" => {
                    let boards = |game: &Game| game.position().boards_won_by(other);
                    assert!(
                        shown().any(|it| boards(&it.game) > boards(&note.scene.game)),
                        "{note:?}"
                    );
                }
                "ultimate_soon_choose" => {
                    let is_free = |game: &Game| {
                        game.turn() == other && game.position().forced_board().is_none()
                    };
                    assert!(shown().any(|it| is_free(&it.game)), "{note:?}");
                }
                _ => {}
            }
        }
    });
    assert!(blamed > 2, "{blamed}");
}

#[test]
fn every_lost_game_has_a_main_note_and_some_show_where_the_game_slipped_away() {
    let mut slides = 0;
    for_each_review([Level::Perfect; 2], |_, game, review| {
        let Some(loser) = game.position().is_won_by(game.turn().other()).then(|| game.turn())
        else {
            return;
        };
        let main = &review.notes[review.main.unwrap()];
        assert_eq!(Mark::to_move_after(main.index), loser, "{review:?}");
        if main.kind == NoteKind::Slide {
            assert_eq!(review.headline, say::review_slid(loser));
            assert!(main.animation.iter().all(|scene| game.continues(&scene.game)));
            assert_eq!(key(&main.animation.last().unwrap().says[0]), "review_slide_end");
            slides += 1;
        }
    });
    assert!(slides > 0);
}

#[test]
fn a_review_reports_its_progress_a_few_times() {
    let request = Request::review_of(
        &lost_before_the_end().truncated(12),
        Some(crate::games::Outcome::Won(Mark::O)),
        None,
    );
    let mut steps = Vec::new();
    Coach::with_effort(100_000, || 0.0).work(&request.unwrap(), 0, &mut |answer| match answer {
        Answer::Progress(percent) => steps.push(percent),
        other => panic!("{other:?}"),
    });
    assert!(steps.is_sorted() && (4..=10).contains(&steps.len()), "{steps:?}");
}

/// A search as deep as a hint's proves more than a review's does, so this counts how often it finds
/// a blamed position to be lost. It prints what the notes say that the mistakes allowed.
#[test]
#[ignore = "slow"]
fn a_deeper_search_seldom_proves_a_blamed_position_lost() {
    let engines = &mut engines();
    for &kind in Kind::VARIANTS.iter().filter(|kind| !kind.spec().is_solved) {
        let (mut lost, mut said) = (0, std::collections::BTreeMap::<String, usize>::new());
        for seed in 0..12 {
            let game = match_game(engines, kind, [Level::Medium, Level::Hard], seed);
            let turns = judge_moves(engines, &game, &mut drop);
            let review = review_with(engines, &game, None);
            for note in review.notes.iter().filter(|note| note.kind == NoteKind::Mistake) {
                let turn = turns[note.index];
                let is_missed_block = turn.is_careless() && kind == Kind::Gomoku;
                let is_lost = turn.before.appraise(engines, Effort::Full).value.is_loss();
                lost += usize::from(is_lost && !is_missed_block);
                *said.entry(key(&note.scene.says[1]).to_owned()).or_default() += 1;
            }
        }
        let notes: usize = said.values().sum();
        println!("{kind}: {lost} of {notes} blamed positions are lost. {said:?}");
        assert!(lost * 20 <= notes);
    }
}
