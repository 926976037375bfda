//! What holds on every board. The folders check one game each against a plain search of their own.

mod gomoku;
mod ultimate;
mod vanishing;

use strum::VariantArray;

use super::puzzles::{self, judge};
use super::testing::*;
use crate::games::{Engines, Game, Kind, Mark};
use crate::protocol::{NoteKind, Progress, Review};

/// Calls `check` with the reviews of random games on every board, and whom each was told to.
fn for_many_reviews(mut check: impl FnMut(&mut Engines, &Game, Option<Mark>, &Review)) {
    let engines = &mut Engines::with_effort(50_000);
    for &kind in Kind::VARIANTS {
        let games = if kind.side() == 3 { 30 } else { 3 };
        for (seed, you) in (0..games).zip([None, Some(Mark::X), Some(Mark::O)].into_iter().cycle())
        {
            let game = random_game(kind, seed);
            let review = review_with(engines, &game, you);
            check(engines, &game, you, &review);
        }
    }
}

#[test]
fn every_mistake_has_a_second_try_which_the_same_move_fails_and_the_better_one_passes() {
    let mut kinds = Vec::new();
    for_many_reviews(|engines, game, _, review| {
        for note in review.notes.iter().filter(|note| note.kind == NoteKind::Mistake) {
            let retry = note.retry.as_ref().unwrap();
            let hinted = puzzles::hint(engines, retry, &retry.start).unwrap().answer.pointers[0].0;
            let [played, better] = [0, 1].map(|place| note.scene.pointers[place].0);
            for (square, progress) in
                [(played, Progress::Failed), (better, Progress::Solved), (hinted, Progress::Solved)]
            {
                let judgement = judge(engines, retry, &retry.start.after(square));
                assert_eq!(judgement.progress, progress, "{square} in {retry:?}");
                judgement.animation.iter().for_each(assert_scene_is_sound);
            }
            kinds.push(game.kind());
        }
    });
    kinds.dedup();
    assert_eq!(kinds, Kind::VARIANTS);
}

#[test]
fn every_note_says_whose_move_it_is_about_and_whose_chances() {
    for_many_reviews(|_, game, you, review| {
        for note in &review.notes {
            let (mover, says) = (game.truncated(note.index).turn(), &note.scene.says);
            note.animation.iter().for_each(assert_scene_is_sound);
            assert!(is_about(&says[0], mover, you), "{says:?}");
            let chances = says
                .last()
                .filter(|it| note.kind == NoteKind::Mistake && key(it) != "review_better_safe");
            assert!(chances.is_none_or(|it| is_about(it, mover, you)), "{says:?}");
        }
    });
}

#[test]
fn a_winner_is_never_blamed_in_the_headline() {
    let mut slips = 0;
    for_many_reviews(|_, game, you, review| {
        if let Some(you) = you.filter(|&you| game.position().is_won_by(you)) {
            let kind_words = [
                "review_won",
                "review_took_chance",
                "review_praise",
                "review_faultless",
                "review_clean",
            ];
            assert!(
                kind_words.iter().any(|it| key(&review.headline).starts_with(it)),
                "{review:?}"
            );
            let is_own = |index| game.truncated(index).turn() == you;
            slips += review
                .notes
                .iter()
                .filter(|it| it.kind == NoteKind::Mistake && is_own(it.index))
                .count();
        }
    });
    assert!(slips > 10, "{slips}");
}
