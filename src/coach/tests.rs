use std::collections::{BTreeSet, HashMap, HashSet};

use super::hint::Reason;
use super::*;
use crate::engine::{Analysis, Goal, Level, PAGE_BUDGET, Solver, Verdict};
use crate::rules::{Game, Mark, Outcome, Position, Squares, Variant};
use crate::testing::{
    Reference, ShallowReference, position, random_position, square, unfinished_positions,
};

fn analyse(position: &Position) -> Analysis {
    Solver::new().pursue(position, Goal::Best, PAGE_BUDGET, &mut |_| ())
}

fn hint(position: &Position) -> Hint {
    Hint::new(position, &analyse(position)).unwrap()
}

/// The free squares that would give `marks` a line, found by trying each.
fn finishers(position: &Position, marks: Squares, free: Squares) -> Squares {
    let lines = position.rules().lines();
    free.filter(|square| lines.iter().any(|&line| (line - marks - square).is_empty()))
}

/// Whether every way to play on is a draw.
fn ends_drawn(position: &Position) -> bool {
    let drawn = |outcome| outcome == Outcome::Draw;
    position
        .outcome()
        .map_or_else(|| position.free().iter().all(|s| ends_drawn(&position.after(s))), drawn)
}

fn assert_hint_is_best_and_true(position: &Position, reference: &mut Reference) -> Reason {
    let hint = hint(position);
    let (square, free) = (hint.square, position.free());
    assert!(reference.best(position).contains(square), "{hint:?}");

    let (own, other) = (position.marks(position.turn()), position.marks(position.turn().other()));
    let threats = finishers(position, own | square, free - square);
    let can_fork =
        |free: Squares| free.iter().any(|s| finishers(position, other | s, free - s).has_many());
    let score = reference.score(position, square);
    let is_true = match hint.reason {
        Reason::Wins => position.after(square).outcome() == Some(Outcome::Won(position.turn())),
        Reason::Lost => score < 0,
        Reason::Blocks => finishers(position, other, free) == square.into(),
        Reason::Forks => threats.has_many() && finishers(position, other, free - square).is_empty(),
        Reason::Corners => finishers(position, other, free - square) == free - square && score > 0,
        Reason::StopsFork => can_fork(free) && !can_fork(free - square),
        Reason::OnlyDraw => {
            score == 0 && (free - square).iter().all(|s| reference.score(position, s) < 0)
        }
        Reason::Forces => threats.len() == 1 && score >= 0,
        Reason::Builds => score > 0,
        Reason::Avoids => score == 0 && !finishers(position, own, free).is_empty(),
        Reason::Holds => score == 0,
        Reason::Over => ends_drawn(position),
        Reason::BestTry => false,
    };
    assert!(is_true, "{hint:?}");
    let draws_lines = hint.reason <= Reason::StopsFork && hint.reason != Reason::Lost;
    assert!(!draws_lines || !hint.lines().is_empty(), "{hint:?}");
    assert!(!hint.idea().contains(|c: char| c.is_ascii_digit()), "the idea keeps the secret");
    hint.reason
}

#[test]
fn every_small_hint_is_a_best_move_with_a_true_reason() {
    let mut reasons = BTreeSet::new();
    for variant in [Variant::Classic, Variant::Misere] {
        let mut reference = Reference::default();
        for position in unfinished_positions(variant.rules()) {
            reasons.insert(assert_hint_is_best_and_true(&position, &mut reference));
        }
    }
    assert_eq!(reasons.len(), Reason::BestTry as usize, "every proved reason comes up");
}

#[test]
fn hints_on_the_bigger_boards_are_best_moves_with_true_reasons() {
    for variant in [Variant::Four, Variant::Five, Variant::Six] {
        for seed in 100..130 {
            let position = random_position(variant.rules(), variant.rules().area() - 10, seed);
            assert_hint_is_best_and_true(&position, &mut Reference::default());
        }
    }
}

#[test]
fn a_hint_with_no_proof_says_that_it_is_a_guess() {
    let empty = position(Variant::Six, &[]);
    let hint = Hint::new(&empty, &Solver::new().analyse(&empty, 10)).unwrap();
    assert_eq!(hint.answer(), "Play square 15. It looks good, but that is only a guess.");
}

/// Follows hints as `you`, against every line of play.
fn assert_hints_never_lose(position: Position, you: Mark, seen: &mut HashSet<Position>) {
    if let Some(outcome) = position.outcome() {
        assert_ne!(outcome, Outcome::Won(you.other()), "{position:?}");
    } else if seen.insert(position) {
        let moves =
            if position.turn() == you { hint(&position).square.into() } else { position.free() };
        moves.iter().for_each(|square| assert_hints_never_lose(position.after(square), you, seen));
    }
}

#[test]
fn following_hints_never_loses_a_small_game() {
    for variant in [Variant::Classic, Variant::Misere] {
        for you in [Mark::X, Mark::O] {
            assert_hints_never_lose(position(variant, &[]), you, &mut HashSet::new());
        }
    }
}

#[test]
#[ignore = "slow"]
fn following_hints_never_loses_four_by_four() {
    for you in [Mark::X, Mark::O] {
        assert_hints_never_lose(position(Variant::Four, &[]), you, &mut HashSet::new());
    }
}

#[test]
fn following_hints_holds_every_level_on_the_drawn_big_boards() {
    for variant in [Variant::Four, Variant::Five] {
        for (seed, &level) in (0..).zip(Level::ALL) {
            for you in [Mark::X, Mark::O] {
                let mut position = position(variant, &[]);
                while !position.is_over() {
                    let mine = (position.turn() == you).then(|| hint(&position).square);
                    position =
                        position.after(mine.or_else(|| level.choose(&position, seed)).unwrap());
                }
                assert_ne!(position.outcome(), Some(Outcome::Won(you.other())));
            }
        }
    }
}

fn review(game: &Game) -> Review {
    let positions = (0..game.moves().len()).map(|count| game.position_at(count));
    let analyses: HashMap<_, _> =
        positions.map(|position| (position, analyse(&position))).collect();
    Review::new(game, |position| analyses.get(position))
}

fn random_game(variant: Variant, seed: u64) -> Game {
    let mut game = Game::new(variant);
    while let Some(square) =
        Level::Easy.choose(&game.position(), seed * 64 + game.moves().len() as u64)
    {
        game.play(square).unwrap();
    }
    game
}

#[test]
fn the_review_marks_exactly_the_moves_that_change_the_value() {
    for (variant, games, from) in
        [(Variant::Classic, 300, 0), (Variant::Misere, 300, 0), (Variant::Four, 12, 6)]
    {
        let mut reference = Reference::default();
        for game in (0..games).map(|seed| random_game(variant, seed)) {
            let mut expected = Vec::new();
            for (index, &square) in game.moves().iter().enumerate().skip(from) {
                let position = game.position_at(index);
                let had = reference.value(&position).signum();
                if reference.score(&position, square).signum() != had {
                    expected.push((index, had > 0));
                }
            }
            let marked = review(&game).mistakes.into_iter().filter(|m| m.index >= from);
            assert_eq!(marked.map(|m| (m.index, m.lost_a_win)).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn the_review_names_the_turning_point() {
    let summary = |variant, moves, you| review(&Game::of(variant, moves)).summary(you);
    let forked = [1, 5, 9, 3, 7, 4, 8];
    assert_eq!(
        summary(Variant::Classic, &forked, Some(Mark::O)),
        "Your second move, square 3, gave X a way to win. Square 2 would have held the draw."
    );
    assert_eq!(
        summary(Variant::Classic, &[1, 5, 2, 4, 3], Some(Mark::X)),
        "Your play was faultless! O’s second move, square 4, did not block your line. \
         Square 3 would have held the draw."
    );
    assert_eq!(
        summary(Variant::Classic, &[5, 1, 9, 3, 2, 8, 4, 6, 7], None),
        "Faultless play by both sides. Nobody gave the other a chance to win."
    );
    assert_eq!(
        summary(Variant::Classic, &[1, 4, 2, 5, 9, 6], Some(Mark::X)),
        "Your third move, square 9, missed a chance to finish a line. Square 3 would have won."
    );
    assert!(summary(Variant::Misere, &[5, 1, 9, 2, 8, 3], None).contains("square 3, made a line"));
}

#[test]
fn a_review_with_gaps_never_says_faultless() {
    let game = Game::of(Variant::Classic, &[5, 1, 9, 3, 2, 8, 4, 6, 7]);
    assert!(Review::new(&game, |_| None).summary(Some(Mark::X)).contains("too hard to check"));
}

fn assert_puzzles_are_sound(steps: impl Iterator<Item = u32>, seeds: u64) {
    for (step, seed) in steps.flat_map(|step| (0..seeds).map(move |seed| (step, seed))) {
        let Puzzle { start, moves } = Recipe::ladder(step * 2, seed).make(u64::MAX).unwrap();
        let position = start.position();
        assert_eq!(ShallowReference::wins_within(&position, moves.into()).len(), 1, "{start:?}");
        assert!(ShallowReference::wins_within(&position, usize::from(moves) - 1).is_empty());
        for (index, &square) in start.moves().iter().enumerate() {
            let before = start.position_at(index);
            assert!(before.completing(before.turn()).is_empty(), "a win was missed in {start:?}");
            let threats = before.completing(before.turn().other());
            assert!(threats.is_empty() || threats.contains(square), "no block in {start:?}");
        }
    }
}

#[test]
fn puzzles_have_exactly_one_first_move_by_the_plain_search() {
    assert_puzzles_are_sound(0..6, 5);
    assert_puzzles_are_sound(6..7, 1);
}

#[test]
#[ignore = "slow"]
fn the_longest_puzzles_have_exactly_one_first_move_by_the_plain_search() {
    assert_puzzles_are_sound(6..Recipe::STEPS.len() as u32, 3);
}

#[test]
fn puzzles_vary_get_harder_and_never_run_out() {
    let made: HashSet<_> = (0..40)
        .map(|seed| Recipe::ladder(0, seed).make(PAGE_BUDGET).unwrap().start.position())
        .collect();
    assert!(made.len() > 25);
    let lengths = [0, 2, 10, 12, u32::MAX].map(|solved| Recipe::ladder(solved, 0).moves);
    assert_eq!(lengths, [2, 3, 4, 5, 6]);
}

#[test]
fn a_false_claim_is_named() {
    let fault = |moves, claim| {
        let start = Game::of(Variant::Classic, moves);
        Puzzle { start: start.clone(), moves: claim }.fault(&analyse(&start.position()))
    };
    assert_eq!(fault(&[5, 2], 3), None);
    assert!(fault(&[5, 2], 2).unwrap().contains("cannot force a win in 2"));
    assert!(fault(&[5, 2], 4).unwrap().contains("fewer than 4"));
    assert!(fault(&[5, 1], 3).unwrap().contains("cannot force a win in 3"));
    assert!(fault(&[1, 4, 2, 5, 3], 1).unwrap().contains("already over"));
}

#[test]
fn a_puzzle_accepts_exactly_the_moves_that_win_in_time_and_defends_longest() {
    for variant in [Variant::Classic, Variant::Misere] {
        let mut reference = Reference::default();
        for game in (0..150).map(|seed| random_game(variant, seed).truncated(2 + seed as usize % 3))
        {
            let start = game.position();
            let best = reference.best(&start);
            let Verdict::Win(Some(moves)) = reference.verdict(&start, best.first().unwrap()) else {
                continue;
            };
            let puzzle = Puzzle { start: game, moves };
            for square in start.free().iter() {
                let next = start.after(square);
                let mut tried = puzzle.start.clone();
                tried.play(square).unwrap();
                let judgement = puzzle.judge(&tried, &analyse(&next));
                assert_eq!(judgement.failure.is_none(), best.contains(square), "{next:?}");
                assert!(judgement.reply.is_none_or(|reply| reference.best(&next).contains(reply)));
            }
        }
    }
}

#[test]
fn a_second_try_is_judged_by_its_result() {
    let analysis = Solver::new().analyse(&position(Variant::Classic, &[1]), PAGE_BUDGET);
    assert_eq!(
        second_try(&analysis, square(5)),
        (true, "You found it! Square 5 holds the draw.".into())
    );
    assert_eq!(
        second_try(&analysis, square(2)),
        (false, "Not quite. Square 2 lets the other side win.".into())
    );
}
