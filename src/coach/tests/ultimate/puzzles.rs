use std::ops::Range;

use super::*;
use crate::coach::ladder::PuzzleLevel;
use crate::coach::lessons::lesson;
use crate::coach::puzzles::make;
use crate::coach::testing::cold::{check, judge, puzzle_hint, solution};
use crate::protocol::{Aim, Lesson, Progress, Puzzle, PuzzleSpec, Theme};

fn made(step: u8, seed: u32) -> Puzzle {
    puzzle(ask(Request::Make(PuzzleSpec::Ladder {
        step,
        theme: None,
        kind: Some(Kind::Ultimate),
        seed,
    })))
}

fn puzzle(answer: Answer) -> Puzzle {
    let Answer::Puzzle(puzzle) = answer else { panic!("{answer:?}") };
    puzzle
}

/// Whether the move meets the aim, by the aim's plain meaning.
fn meets(reference: &mut Reference, aim: Aim, before: &Position, square: Square) -> bool {
    let (me, after) = (before.turn(), before.play(square).unwrap());
    match aim {
        Aim::Chain(_) | Aim::Stop(_) => panic!("Ultimate has no such aim"),
        Aim::WinIn(moves) => reference.wins(&after, me, moves - 1),
        Aim::Save => !reference.ever_wins(&after, me.other()),
        Aim::Best => {
            let result = reference.result(before, square);
            before.legal_moves().all(|other| reference.result(before, other) <= result)
        }
        Aim::Send(board) => after.forced_board() == Some(board.into()),
        Aim::Capture => after.board_outcome(square.board()) == Some(Outcome::Won(me)),
        Aim::Hold => unreachable!(),
    }
}

/// Tries every first move, and then follows the hints to the end. Returns how many moves are right.
fn assert_is_judged_rightly(puzzle: &Puzzle) -> usize {
    let (start, mut reference, mut right) = (&puzzle.start, Reference::default(), 0);
    for square in at(start).legal_moves() {
        let judgement = judge(puzzle, &start.after(flat(square)));
        let is_right = meets(&mut reference, puzzle.aim, &at(start), square);
        assert_eq!(judgement.progress != Progress::Failed, is_right, "{puzzle:?} {square}");
        judgement.animation.iter().for_each(assert_scene_is_sound);
        let end = judgement.animation.last().unwrap();
        assert_eq!(keys(end)[0] == "puzzle_wrong", !is_right);
        let has_lost = end.game.position().outcome() == Some(Outcome::Won(puzzle.player().other()));
        assert_eq!(keys(end).contains(&"puzzle_miss_wins"), has_lost);
        assert!(has_lost || is_right || puzzle.aim != Aim::Save);
        right += usize::from(is_right);
    }

    let mut now = start.clone();
    let end = loop {
        let hint = puzzle_hint(puzzle, &now).answer;
        assert_scene_is_sound(&hint);
        let mut judgement = judge(puzzle, &now.after(hint.pointers[0].0));
        now = judgement.animation.pop().unwrap().game;
        match judgement.progress {
            Progress::Open => {}
            Progress::Solved => break now,
            Progress::Failed => panic!("{puzzle:?}"),
        }
    };
    if let Aim::WinIn(moves) = puzzle.aim {
        assert_eq!(end.position().outcome(), Some(Outcome::Won(puzzle.player())));
        assert_eq!(end.len() - start.len(), 2 * usize::from(moves) - 1, "the longest defence");
    }
    let animation = solution(puzzle);
    animation.iter().for_each(assert_scene_is_sound);
    assert_eq!(animation.last().unwrap().game, end);
    right
}

fn assert_makes_true_puzzles(steps: Range<u8>, seeds: Range<u32>) {
    for (step, seed) in steps.flat_map(|step| seeds.clone().map(move |seed| (step, seed))) {
        let puzzle = made(step, seed);
        assert_eq!(assert_is_judged_rightly(&puzzle), 1);
        assert_eq!(ask(Request::Check(puzzle.clone())), Answer::Puzzle(puzzle));
    }
}

#[test]
fn the_low_steps_of_the_ladder_make_true_puzzles_with_one_answer() {
    assert_makes_true_puzzles(0..5, 0..3);
}

#[test]
#[ignore = "slow"]
fn every_step_of_the_ladder_makes_true_puzzles_with_one_answer() {
    assert_makes_true_puzzles(0..PuzzleLevel::STEPS, 3..6);
}

#[test]
fn an_order_repeats_and_a_theme_is_kept_or_refused() {
    assert_eq!(made(2, 7), made(2, 7));
    assert_ne!(made(2, 7), made(2, 8));
    let themed = |theme| {
        ask(Request::Make(PuzzleSpec::Ladder {
            step: 200,
            theme,
            kind: Some(Kind::Ultimate),
            seed: 1,
        }))
    };
    for theme in [Some(Theme::Finish), Some(Theme::Block), None] {
        assert_eq!(puzzle(themed(theme)).theme, theme);
    }
    assert!(matches!(themed(Some(Theme::Fork)), Answer::Refusal(_)));
}

#[test]
fn a_false_claim_is_refused_with_its_reason() {
    let refusal = |start: &Game, aim| {
        let puzzle = Puzzle { start: start.clone(), aim, theme: None };
        key(&check(&puzzle).unwrap_err()).to_owned()
    };
    let win_in_two = made(2, 0).start;
    assert_eq!(refusal(&win_in_two, Aim::WinIn(1)), "puzzle_claim_no_win");
    assert_eq!(refusal(&win_in_two, Aim::WinIn(3)), "puzzle_claim_sooner");
    assert_eq!(refusal(&win_in_two, Aim::Hold), "puzzle_no_such_kind");
    assert_eq!(refusal(&random_game(0), Aim::Save), "puzzle_claim_over");
    assert_eq!(refusal(&Game::new(Kind::Ultimate), Aim::Save), "puzzle_too_hard");

    let mut reference = Reference::default();
    for start in (0..10).flat_map(|seed| turns_back(seed).take(2)) {
        let position = &at(&start);
        match position
            .legal_moves()
            .filter(|&it| meets(&mut reference, Aim::Save, position, it))
            .count()
        {
            0 => assert_eq!(refusal(&start, Aim::Save), "puzzle_claim_no_save"),
            1 => {}
            _ => assert_eq!(refusal(&start, Aim::Save), "puzzle_claim_many_saves"),
        }
    }
}

#[test]
fn each_of_a_players_proved_mistakes_comes_once_among_those_of_other_boards() {
    let mut games: Vec<_> = (4..7).map(|seed| (random_game(seed), Mark::O)).collect();
    games.insert(1, (Game::of(Kind::Classic, &[1, 5, 2, 9, 3]), Mark::O));
    let (mut done, mut sources, engines) =
        (Vec::new(), Vec::new(), &mut Engines::with_effort(20_000));
    // The mistakes that only a review finds come last, and all ask for the best move.
    while let Ok(puzzle) =
        make(engines, &PuzzleSpec::Own { games: games.clone(), done: done.clone() })
        && (puzzle.aim != Aim::Best || sources.last() != Some(&3))
    {
        assert!(puzzle.player() == Mark::O && !done.contains(&puzzle.start));
        let source = games.iter().position(|game| game.0.continues(&puzzle.start)).unwrap();
        if source != 1 {
            let played = games[source].0.truncated(puzzle.start.len() + 1);
            assert_eq!(judge(&puzzle, &played).progress, Progress::Failed);
            assert!(assert_is_judged_rightly(&puzzle) > 0);
        }
        sources.push(source);
        done.push(puzzle.start);
    }
    assert!(sources.is_sorted() && sources.contains(&1) && sources.len() > 3, "{sources:?}");
}

#[test]
fn every_step_of_the_lesson_can_be_solved_and_can_be_failed() {
    let course = lesson(Lesson::Ultimate);
    assert_eq!((course.idea.len(), course.steps.len()), (4, 6));
    course.idea.iter().for_each(assert_scene_is_sound);
    for step in &course.steps {
        let position = at(&step.puzzle.start);
        let right = assert_is_judged_rightly(&step.puzzle);
        assert!(0 < right && right < position.legal_moves().count(), "{step:?}");
        assert_eq!(position.forced_board().is_none(), key(&step.goal) == "lesson_do_choose");
        if let Aim::Send(board) = step.puzzle.aim {
            assert_eq!(numbers(&step.goal, "board"), [usize::from(board)]);
        }
    }
    for scene in &course.idea {
        assert!(scene.pointers.iter().map(|it| it.0).eq(scene.game.position().legal_moves()));
    }
    assert_eq!(ask(Request::Lesson(Lesson::Ultimate)), Answer::LessonContent(course));
}
