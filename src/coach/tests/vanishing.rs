//! The coach's claims on Vanishing are held against the plain search in `vanishing::reference`.

use std::collections::{BTreeSet, HashSet};

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::coach::hint::{hint, recommend};
use crate::coach::ladder::PuzzleLevel;
use crate::coach::lessons::lesson;
use crate::coach::puzzles::{self, check, judge, make, solution};
use crate::coach::testing::{
    Checker, assert_scene_is_sound, engines, key, length, named_squares, review_with,
};
use crate::coach::values::study as values;
use crate::engine::{Verdict, seeded};
use crate::games::{Aim, Engines, Game, Kind, Mark, Outcome, Theme, Value};
use crate::protocol::{Lesson, NoteKind, Progress, Puzzle, PuzzleSpec};
use crate::testing::square;
use crate::vanishing::reference::{has_line, legal_moves, score, standing, verdict};

fn numbers(game: &Game) -> Vec<usize> {
    game.moves().iter().map(|square| square.number()).collect()
}

fn and(moves: &[usize], square: usize) -> Vec<usize> {
    [moves, &[square]].concat()
}

/// The best score for the side to move in an unfinished game.
fn best(moves: &[usize]) -> i8 {
    legal_moves(moves).into_iter().map(|it| score(moves, it)).max().unwrap()
}

/// The moves that make a line.
fn wins(moves: &[usize]) -> Vec<usize> {
    legal_moves(moves).into_iter().filter(|&it| has_line(&and(moves, it))).collect()
}

/// Where the other side would win, after some move that does not take the square.
fn dangers(moves: &[usize]) -> BTreeSet<usize> {
    legal_moves(moves).into_iter().flat_map(|it| wins(&and(moves, it))).collect()
}

/// A finished game. In `care` of every 100 turns a player keeps the result, and makes no line if it
/// can help it, so that careful games run up to the limit.
fn seeded_game(care: u64, seed: u64) -> Game {
    let (mut moves, mut random) = (Vec::new(), seeded(seed));
    loop {
        let all = legal_moves(&moves);
        let mut quiet = all.clone();
        quiet.retain(|&it| !has_line(&and(&moves, it)) && score(&moves, it) >= 0);
        let is_careful = !quiet.is_empty() && random.random_range(0..100) < care;
        match if is_careful { quiet } else { all }.choose(&mut random) {
            Some(&number) => moves.push(number),
            None => return Game::of(Kind::Vanishing, &moves),
        }
    }
}

fn seeded_games(count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(|seed| seeded_game([0, 80, 95, 100][seed as usize % 4], seed))
}

/// Every unfinished position of some games.
fn turns(games: u64) -> impl Iterator<Item = Game> {
    seeded_games(games).flat_map(|game| (0..game.len()).map(move |count| game.truncated(count)))
}

/// Checks the values, the hint, and the words for every other move that keeps the result.
fn check_advice(engines: &mut Engines, game: &Game, checker: &mut Checker) {
    let moves = numbers(game);
    let found = values(engines, game, &mut drop).unwrap();
    let expected =
        legal_moves(&moves).into_iter().map(|it| (square(it), verdict(&moves, it).into()));
    assert_eq!(found.each, expected.collect::<Vec<_>>(), "{moves:?}");
    let end = found.lines[0].iter().fold(moves.clone(), |moves, square| {
        assert_eq!(score(&moves, square.number()), best(&moves), "{moves:?}");
        and(&moves, square.number())
    });
    assert!(legal_moves(&end).is_empty(), "the line stops short after {moves:?}");
    assert_eq!(hint(engines, game).unwrap().answer.pointers[0].0, found.lines[0][0]);

    for played in legal_moves(&moves) {
        if score(&moves, played).signum() == best(&moves).signum() {
            let hint = recommend(game, square(played), &found.each);
            assert!(length(&hint.idea) <= 110);
            checker.hint(&hint);
        }
    }
}

#[test]
fn values_and_hints_are_true_from_the_first_move_to_the_limit() {
    let (engines, checker) = (&mut engines(), &mut Checker::default());
    turns(60).for_each(|game| check_advice(engines, &game, checker));
}

#[test]
#[ignore = "slow"]
fn values_and_hints_are_true_for_every_arrangement_of_marks() {
    let (engines, checker) = (&mut engines(), &mut Checker::default());
    let (mut games, mut seen, mut next) = (vec![Vec::new()], HashSet::new(), 0);
    while let Some(moves) = games.get(next).cloned() {
        next += 1;
        if !has_line(&moves) {
            check_advice(engines, &Game::of(Kind::Vanishing, &moves), checker);
        }
        let later = legal_moves(&moves).into_iter().map(|it| and(&moves, it));
        games.extend(later.filter(|later| seen.insert(standing(later).to_vec())));
    }
    assert_eq!(games.len(), 73_450);
}

#[test]
fn two_in_a_row_is_no_threat_if_one_of_them_goes_next() {
    // O has 3, 4 and 1, and loses the 3. So 7 finishes a line, and 2 does not.
    let game = Game::of(Kind::Vanishing, &[5, 3, 6, 4, 9, 1]);
    assert_eq!(game.position().threats(Mark::O).squares, [square(7)]);
}

#[test]
fn a_review_notes_exactly_the_mistakes_and_its_words_are_true() {
    let (engines, checker) = (&mut engines(), &mut Checker::default());
    for game in seeded_games(60) {
        let review = review_with(engines, &game, None);
        checker.review(&game, None, &review);
        for (index, played) in numbers(&game).into_iter().enumerate() {
            let moves = &numbers(&game)[..index];
            let (had, kept, after) =
                (best(moves).signum(), score(moves, played).signum(), and(moves, played));
            let missed_win = !wins(moves).is_empty() && !has_line(&after);
            let blocks: Vec<_> =
                legal_moves(moves).into_iter().filter(|it| dangers(moves).contains(it)).collect();
            let missed_block =
                wins(moves).is_empty() && !blocks.is_empty() && !blocks.contains(&played);
            let note = review.notes.iter().find(|note| note.index == index);
            assert_eq!(
                note.is_some_and(|it| it.kind == NoteKind::Mistake),
                kept < had || missed_win || missed_block,
                "{after:?}"
            );
            let for_mover = if index % 2 == 0 {
                review.values_for_x[index]
            } else {
                review.values_for_x[index].opposite()
            };
            assert_eq!(i32::from(for_mover.expected_score()), 50 + 50 * i32::from(had));
        }
    }
}

/// The first moves that meet an aim, by its plain meaning.
fn answers(moves: &[usize], aim: Aim) -> Vec<usize> {
    let meets = |&it: &usize| match aim {
        Aim::WinIn(most) => {
            matches!(verdict(moves, it), Verdict::Win(Some(needed)) if needed <= most)
        }
        Aim::Best => score(moves, it).signum() == best(moves).signum(),
        _ => score(moves, it) >= 0,
    };
    legal_moves(moves).into_iter().filter(meets).collect()
}

/// Tries every first move, follows the hints to the end, and watches the solution.
fn assert_is_judged_rightly(engines: &mut Engines, puzzle: &Puzzle) {
    let (start, moves) = (&puzzle.start, numbers(&puzzle.start));
    for tried in legal_moves(&moves) {
        let judgement = judge(engines, puzzle, &start.after(square(tried)));
        let is_right = answers(&moves, puzzle.aim).contains(&tried);
        assert_eq!(judgement.progress != Progress::Failed, is_right, "{tried} in {puzzle:?}");
        judgement.animation.iter().for_each(assert_scene_is_sound);
        let end = judgement.animation.last().unwrap().game.position();
        assert_eq!(end.is_won_by(puzzle.player().other()), score(&moves, tried) < 0, "{puzzle:?}");
    }
    let mut game = start.clone();
    loop {
        let square = puzzles::hint(engines, puzzle, &game).unwrap().answer.pointers[0].0;
        let mut judgement = judge(engines, puzzle, &game.after(square));
        game = judgement.animation.pop().unwrap().game;
        match judgement.progress {
            Progress::Open => {}
            progress => break assert_eq!(progress, Progress::Solved, "{puzzle:?}"),
        }
    }
    if let Aim::WinIn(moves) = puzzle.aim {
        assert_eq!(game.position().outcome(), Some(Outcome::Won(puzzle.player())));
        assert_eq!(game.len() - start.len(), 2 * usize::from(moves) - 1, "the longest defence");
    }
    assert_eq!(solution(engines, puzzle).pop().unwrap().game, game);
}

#[test]
fn every_step_of_the_ladder_makes_varied_puzzles_with_one_answer() {
    let engines = &mut engines();
    for step in 0..PuzzleLevel::STEPS {
        let mut seen = HashSet::new();
        for seed in 0..12 {
            let spec = PuzzleSpec::Ladder { step, theme: None, kind: Some(Kind::Vanishing), seed };
            let puzzle = make(engines, &spec).unwrap();
            let moves = numbers(&puzzle.start);
            let [answer] = answers(&moves, puzzle.aim)[..] else { panic!("{puzzle:?}") };
            let threatens = !dangers(&and(&moves, answer)).is_empty();
            match puzzle.theme {
                Some(Theme::Block) => assert!(dangers(&moves).contains(&answer)),
                Some(Theme::Chain) => assert!(threatens),
                Some(Theme::Quiet) => assert!(!threatens && dangers(&moves).is_empty()),
                theme => assert_eq!(theme.is_some(), puzzle.aim == Aim::WinIn(1)),
            }
            assert_is_judged_rightly(engines, &puzzle);
            assert_eq!(check(engines, &puzzle).as_ref(), Ok(&puzzle));
            seen.insert(standing(&moves).to_vec());
        }
        assert!(seen.len() >= 10, "step {step}");
    }
}

#[test]
fn a_links_claim_is_accepted_exactly_when_it_is_true() {
    let engines = &mut engines();
    for start in turns(24) {
        let moves = numbers(&start);
        let mut is_accepted =
            |aim| check(engines, &Puzzle { start: start.clone(), aim, theme: None }).is_ok();
        assert_eq!(is_accepted(Aim::Save), answers(&moves, Aim::Save).len() == 1, "{moves:?}");
        let fastest = (1..=10).find(|&most| !answers(&moves, Aim::WinIn(most)).is_empty());
        assert_eq!(
            (1..=10).filter(|&it| is_accepted(Aim::WinIn(it))).collect::<Vec<_>>(),
            Vec::from_iter(fastest)
        );
    }
}

#[test]
fn a_players_own_mistakes_become_puzzles_that_the_same_move_fails() {
    let (engines, mut count) = (&mut engines(), 0);
    for game in seeded_games(12) {
        let mut done = Vec::new();
        while let Ok(puzzle) = make(
            engines,
            &PuzzleSpec::Own { games: vec![(game.clone(), Mark::O)], done: done.clone() },
        ) {
            let played = game.moves()[puzzle.start.len()].number();
            assert!(!answers(&numbers(&puzzle.start), puzzle.aim).contains(&played), "{puzzle:?}");
            assert_is_judged_rightly(engines, &puzzle);
            done.push(puzzle.start);
        }
        count += done.len();
    }
    assert!(count > 10, "{count}");
}

#[test]
fn the_lesson_shows_marks_vanish_and_each_step_turns_on_the_rule() {
    let (course, engines) = (lesson(Lesson::Vanishing), &mut engines());
    assert_eq!(course.idea.iter().filter(|it| it.game.position().vanished().is_some()).count(), 3);
    assert_eq!(course.steps.len(), 6);
    for step in course.steps {
        let moves = numbers(&step.puzzle.start);
        let [answer] = answers(&moves, step.puzzle.aim)[..] else { panic!("{step:?}") };
        assert_is_judged_rightly(engines, &step.puzzle);
        assert!(length(&step.goal) <= 110);
        // The same marks on Classic, where they stay, give another line to finish or to block.
        let classic = Game::of(Kind::Classic, standing(&moves)).position();
        let decoys = |mark| classic.threats(mark).squares.iter().any(|it| it.number() != answer);
        let oldest = vec![square(standing(&moves)[1])];
        assert!(
            match key(&step.goal) {
                "lesson_do_outlast" => decoys(Mark::X),
                "lesson_do_true_block" => decoys(Mark::O) && named_squares(&step.goal) == oldest,
                _ => dangers(&and(&moves, answer))
                    .into_iter()
                    .map(square)
                    .eq(named_squares(&step.goal)),
            },
            "{step:?}"
        );
    }
}

#[test]
fn the_second_side_is_told_that_a_game_lost_from_the_start_is_not_its_fault() {
    let (game, engines) = (Game::of(Kind::Vanishing, &[2]), &mut engines());
    assert_eq!(key(&hint(engines, &game).unwrap().idea), "hint_idea_always_lost");
    assert!(
        values(engines, &game, &mut drop)
            .unwrap()
            .each
            .iter()
            .all(|it| matches!(it.1, Value::Loss(_)))
    );
}
