use strum::VariantArray;

use super::pupil::{RULES, choices, middle_or_corners, told_by};
use super::*;
use crate::coach::testing::cold::judge;
use crate::coach::testing::*;
use crate::games;
use crate::protocol::Judgement;
use crate::protocol::Progress::{Failed, Open};
use crate::rules::{Mark, Position, Squares};
use crate::testing::{Reference, ShallowReference, square};

/// The lessons on the plain boards. The others are checked with their games.
fn courses() -> impl Iterator<Item = (Lesson, LessonContent)> {
    let all = Lesson::VARIANTS.iter().map(|&name| (name, parse(LESSONS, name).unwrap()));
    all.filter(|(_, course)| matches!(course.idea[0].game.position(), games::Position::Plain(_)))
}

/// The first moves that meet an aim, by the reference solvers.
fn accepted(position: &Position, aim: Aim, reference: &mut Reference) -> Squares {
    let floor = match aim {
        Aim::WinIn(moves) => return ShallowReference::wins_within(position, moves.into()),
        Aim::Best => reference.value(position).signum(),
        _ => 0,
    };
    position.free().filter(|square| reference.score(position, square).signum() >= floor)
}

/// The moves that a step's words ask for, and all the moves that use the same idea.
fn meant(step: &Step, position: &Position, reference: &mut Reference) -> (Squares, Squares) {
    let (me, other, free) = (position.turn(), position.turn().other(), position.free());
    let exactly = |squares| (squares, squares);
    // Either the fork is gone, or the other side is too busy blocking to play it.
    let stops_forks = free.filter(|square| {
        let after = position.after(square);
        let (forks, must_block) = (fork_squares(&after, other), finishers(&after, me));
        if must_block.is_empty() { forks.is_empty() } else { !forks.intersects(must_block) }
    });
    match key(&step.goal) {
        "lesson_do_win" => exactly(told_by("lesson_win", position)),
        "lesson_do_block" => exactly(told_by("lesson_block", position)),
        "lesson_do_fork" | "lesson_do_open_three" => exactly(told_by("lesson_fork", position)),
        "lesson_do_stop_fork" => (told_by("lesson_stop_fork", position), stops_forks),
        "lesson_do_force" => (told_by("lesson_do_force", position), stops_forks),
        "lesson_do_open" => {
            (middle_or_corners(position), [1, 3, 5, 7, 9].map(square).into_iter().collect())
        }
        "lesson_do_avoid" => exactly(free - finishers(position, me)),
        "lesson_do_trap" => exactly(free.filter(|square| reference.score(position, square) > 0)),
        "lesson_do_misere_start" => exactly(square(5).into()),
        unknown => panic!("say which moves {unknown} asks for"),
    }
}

#[test]
fn every_step_is_solved_by_its_idea_and_by_nothing_else() {
    let mut reference = Reference::default();
    for step in courses().flat_map(|(_, course)| course.steps) {
        let position = at(&step.puzzle.start);
        let accepted = accepted(&position, step.puzzle.aim, &mut reference);
        assert!(!position.is_over() && !accepted.is_empty(), "no answer to {step:?}");
        assert!(length(&step.goal) <= 110, "{step:?}");
        if step.puzzle.aim != Aim::Hold {
            let (asked, same_idea) = meant(&step, &position, &mut reference);
            assert!(!asked.is_empty() && (asked - accepted).is_empty(), "refused: {step:?}");
            assert!((accepted - same_idea).is_empty(), "another way to solve {step:?}");
            assert_ne!(accepted, position.free(), "no way to fail {step:?}");
        }
    }
}

#[test]
fn the_judge_accepts_every_move_that_meets_a_steps_goal_and_no_other() {
    let mut reference = Reference::default();
    for Step { puzzle, .. } in courses().flat_map(|(_, course)| course.steps) {
        let position = at(&puzzle.start);
        let passes = |square| judge(&puzzle, &puzzle.start.after(square)).progress != Failed;
        let expected = accepted(&position, puzzle.aim, &mut reference);
        assert_eq!(position.free().filter(passes), expected, "{puzzle:?}");
    }
}

/// Plays an exam in every way that the course's rules allow, and counts the games.
fn sit_exam(puzzle: &Puzzle, game: &Game) -> usize {
    let sit_on = |square| {
        let Judgement { progress, animation } = judge(puzzle, &game.after(square));
        assert_ne!(progress, Failed, "{square} in {game:?}");
        if progress == Open { sit_exam(puzzle, &animation[0].game) } else { 1 }
    };
    choices(&RULES, &at(game)).iter().map(sit_on).sum()
}

#[test]
fn a_pupil_who_follows_the_rules_passes_the_exam() {
    for Step { puzzle, .. } in lesson(Lesson::Exam).steps {
        assert!(sit_exam(&puzzle, &puzzle.start) > 0);
    }
}

#[test]
fn every_picture_points_only_at_what_is_true() {
    let mut reference = Reference::default();
    for scene in courses().flat_map(|(_, course)| course.idea) {
        assert_scene_is_sound(&scene);
        let position = at(&scene.game);
        let (next, last) = (position.turn(), position.turn().other());
        for &(square, pointer) in &scene.pointers {
            let is_true = match pointer {
                Pointer::Hint if position.rules().area() > 9 => {
                    ShallowReference::wins_within(&position, 2).contains(square)
                }
                Pointer::Hint => accepted(&position, Aim::Best, &mut reference).contains(square),
                Pointer::Threat => {
                    let lines = finishers(&position, last) | finishers(&position, next);
                    (lines | fork_squares(&position, last)).contains(square)
                }
                Pointer::Mistake => {
                    scene.game.last_move() == Some(square) && reference.value(&position) > 0
                }
                Pointer::Better => false,
            };
            assert!(is_true, "{pointer:?} on {square} in {scene:?}");
        }
    }
}

#[test]
fn every_lesson_has_one_short_animation_with_one_line_and_steps_for_both_sides() {
    for (name, LessonContent { idea, steps }) in courses() {
        assert!((3..=6).contains(&idea.len()) && (4..=6).contains(&steps.len()), "{name:?}");
        assert_eq!(idea[0].says.len(), 1, "{name:?}");
        assert!(idea.windows(2).all(|pair| pair[1].game.continues(&pair[0].game)), "{name:?}");
        for side in [Mark::X, Mark::O] {
            assert!(steps.iter().any(|step| step.puzzle.player() == side), "{name:?}");
        }
    }
}

#[test]
fn the_exam_is_x_from_the_start_and_o_after_each_kind_of_opening() {
    let puzzles = lesson(Lesson::Exam).steps.into_iter().map(|step| step.puzzle);
    let starts: Vec<Game> = puzzles.filter(|p| p.aim == Aim::Hold).map(|p| p.start).collect();
    assert_eq!(starts, [&[][..], &[5], &[1], &[2]].map(|moves| Game::of(Kind::Classic, moves)));
}

#[test]
fn a_faulty_line_is_reported_by_its_number() {
    for line in [
        "lesson chess",
        "board 7x7",
        "say nothing",
        "show 1 1",
        "show 10",
        "show 1 | line 1",
        "show 1 | arrow 2",
        "step 1 | save",
        "step 1 | win | do_win",
        "step 1 | save | do_nothing",
        "stop 1 | save | do_block",
    ] {
        let text = format!("lesson win\n# A comment.\n{line}");
        assert_eq!(parse(&text, Lesson::Win), Err(FaultyLine(3)), "{line}");
    }
}
