//! The coach's puzzles, lessons and values in five in a row, held against plain searches.

use crate::coach::lessons::lesson;
use crate::coach::puzzles::{check, hint, judge, make};
use crate::coach::review::judge_moves;
use crate::coach::say;
use crate::coach::testing::*;
use crate::coach::values::study;
use crate::games::{Aim, Engines, Game, Kind, LADDER_STEPS, Mark, Position, Square, Threat};
use crate::gomoku::reference::{is_chain, wins_within};
use crate::protocol::{Lesson, NoteKind, Pointer, Progress, Puzzle, PuzzleSpec};

fn engines() -> Engines {
    Engines::with_effort(200_000)
}

fn board(game: &Game) -> crate::gomoku::Position {
    let Position::Gomoku(position) = game.position() else { panic!("{game:?}") };
    position
}

/// The first moves that meet an aim, by its plain meaning.
fn answers(Puzzle { start, aim, .. }: &Puzzle) -> Vec<Square> {
    let mut moves = start.position().legal_moves();
    moves.retain(|&square| match *aim {
        Aim::WinIn(moves) => wins_within(&board(&start.after(square)), start.turn(), moves - 1),
        Aim::Stop(moves) => !wins_within(&board(&start.after(square)), start.turn().other(), moves),
        Aim::Chain(moves) => wins_by_fours(start, square, usize::from(moves) - 1),
        _ => panic!("five in a row has no use for {aim:?}"),
    });
    moves
}

/// Follows the hints to the end, and gives the game.
fn solve(engines: &mut Engines, puzzle: &Puzzle) -> Game {
    let mut game = puzzle.start.clone();
    loop {
        let square = hint(engines, puzzle, &game).unwrap().answer.pointers[0].0;
        let mut judgement = judge(engines, puzzle, &game.after(square));
        game = judgement.animation.pop().unwrap().game;
        if judgement.progress != Progress::Open {
            assert_eq!(judgement.progress, Progress::Solved, "{puzzle:?}");
            return game;
        }
    }
}

/// The plain search finds one answer, and the hints then win in exactly the moves that are stated.
fn check_ladder(steps: std::ops::Range<u8>, seeds: u32) {
    let engines = &mut engines();
    for (step, seed) in steps.flat_map(|step| (0..seeds).map(move |seed| (step, seed))) {
        let spec = PuzzleSpec::Ladder { step, theme: None, kind: Some(Kind::Gomoku), seed };
        let puzzle = make(engines, &spec).unwrap();
        assert_eq!(check(engines, &puzzle).as_ref(), Ok(&puzzle));
        let game = solve(engines, &puzzle);
        let line = &game.moves()[puzzle.start.len()..];
        if !matches!(puzzle.aim, Aim::Chain(7..)) {
            assert_eq!(answers(&puzzle), line[..1], "{puzzle:?}");
        }
        if let Some(moves) = puzzle.aim.moves_to_win() {
            assert!(game.position().is_won_by(puzzle.player()), "{puzzle:?}");
            assert_eq!(line.len().div_ceil(2), usize::from(moves), "{puzzle:?}");
        }
        if let Aim::Chain(_) = puzzle.aim {
            let line = line.iter().map(|it| crate::gomoku::Square::new(it.number()).unwrap());
            assert!(is_chain(&board(&puzzle.start), &Vec::from_iter(line)), "{puzzle:?}");
        }
    }
}

#[test]
fn the_lower_steps_of_the_ladder_have_one_answer_which_wins_as_stated() {
    check_ladder(0..5, 2);
}

#[test]
#[ignore = "slow"]
fn every_step_of_the_ladder_has_one_answer_which_wins_as_stated() {
    check_ladder(0..LADDER_STEPS, 8);
}

#[test]
fn each_step_of_the_course_is_solved_by_its_idea_and_by_nothing_else() {
    let engines = &mut engines();
    for content in Lesson::FIVE.iter().map(|&name| lesson(name)) {
        assert!(content.steps.len() >= 4 && content.idea[0].says.len() == 1);
        content.idea.iter().for_each(assert_scene_is_sound);
        for step in content.steps {
            let (start, right) = (&step.puzzle.start, answers(&step.puzzle));
            let made = |square| threat_made(start, square, start.turn());
            let uses_idea = |&square: &Square| match key(&step.goal) {
                "lesson_do_five" => start.position().after(square).is_over(),
                "lesson_do_open_four" => made(square) == Some(Threat::OpenFour),
                "lesson_do_double_three" => made(square) == Some(Threat::DoubleThree),
                "lesson_do_four_three" => made(square) == Some(Threat::FourAndThree),
                "lesson_do_chain" => made(square).is_some(),
                // The others defend, and a threat of one's own would only put the loss off.
                _ => made(square).is_none() || right.len() == 1,
            };
            assert!(!right.is_empty() && right.iter().all(uses_idea), "{right:?} in {step:?}");
            for square in
                start.position().nearby_moves().into_iter().step_by(6).chain(right.clone())
            {
                let progress = judge(engines, &step.puzzle, &start.after(square)).progress;
                assert_eq!(
                    progress != Progress::Failed,
                    right.contains(&square),
                    "{square} in {step:?}"
                );
            }
            solve(engines, &step.puzzle);
        }
    }
}

#[test]
fn values_are_for_the_best_five_moves_and_come_early_too() {
    let mut early = Vec::new();
    let values =
        study(&mut engines(), &Game::named("h8 i9 j8"), &mut |it| early.push(it.each.len()));
    let values = values.unwrap();
    assert_eq!((early[0], values.each.len(), values.lines.len()), (5, 5, 3));
}

#[test]
fn an_open_three_that_was_ignored_is_blamed_and_the_missed_block_after_it_is_not() {
    let game = Game::named("h8 h9 i8 j10 j8 f11 k8 d4 l8");
    let review = review_with(&mut engines(), &game, Some(Mark::O));
    let note = review
        .notes
        .iter()
        .rfind(|note| note.kind == NoteKind::Mistake && note.index % 2 == 1)
        .unwrap();
    assert_eq!((note.index, note.lesson), (5, Some(Lesson::OpenThree)));
    let (reply, pointer) = note.scene.pointers[2];
    let open_four = say::gomoku_can_make(Mark::X, say::gomoku_open_four(), reply);
    assert_eq!(
        (&note.scene.says[1], pointer, note.scene.lines.len()),
        (&open_four, Pointer::Threat, 1)
    );
    assert!(note.animation.last().unwrap().game.position().is_won_by(Mark::X));
}

#[test]
fn a_missed_block_leads_the_review_of_a_side_that_was_behind_from_the_start() {
    for (names, index, headline) in [
        ("h8 h9 i9 g7 i8 i7 j8 a1 k8 g8 l8", 7, say::gomoku_missed_three_you()),
        ("h8 g8 i8 h9 j8 i10 k8 a1 l8", 7, say::review_missed_block_you()),
    ] {
        let review = review_with(&mut engines(), &Game::named(names), Some(Mark::O));
        assert_eq!((review.notes[review.main.unwrap()].index, review.headline), (index, headline));
    }
}

#[test]
fn an_ignored_three_becomes_a_puzzle_in_which_a_four_only_puts_it_off() {
    let (game, engines) = (Game::named("a1 b1 h8 c1 i8 d1 j8 o15 k8"), &mut engines());
    let own = PuzzleSpec::Own { games: vec![(game.clone(), Mark::O)], done: Vec::new() };
    let puzzle = make(engines, &own).unwrap();
    assert_eq!((puzzle.aim, &puzzle.start), (Aim::Stop(2), &game.truncated(7)));
    let mut progress = |name| {
        judge(engines, &puzzle, &puzzle.start.after(Kind::Gomoku.parse_square(name).unwrap()))
            .progress
    };
    assert_eq!(
        ["e1", "k8", "m8"].map(&mut progress),
        [Progress::Open, Progress::Solved, Progress::Failed]
    );
}

#[test]
fn the_first_hint_is_the_middle() {
    let hint = crate::coach::hint::hint(&mut engines(), &Game::named("")).unwrap();
    assert_eq!(Kind::Gomoku.square_name(hint.answer.pointers[0].0), "h8");
}

#[test]
fn a_double_three_is_praised() {
    let game = Game::named("h8 g10 i8 h6 j9 l10 j10 i11 j8 g8 j7 j6 j11");
    let engines = &mut engines();
    let merits = judge_moves(engines, &game, &mut drop).into_iter().map(|turn| turn.merit(engines));
    assert_eq!(merits.collect::<Vec<_>>()[8], Some(crate::coach::turn::Merit::Attack));
}

#[test]
fn a_position_is_shared_as_the_puzzle_that_can_be_proved_of_it() {
    let aim_of =
        |names| make(&mut engines(), &PuzzleSpec::Position(Game::named(names))).map(|it| it.aim);
    assert_eq!(aim_of("h8 h6 g7 j7 j9 g10 k9 k11"), Ok(Aim::WinIn(3)));
    assert_eq!(aim_of("h8 h7 h9 g9 h10 i9 h11"), Ok(Aim::Stop(1)));
    assert_eq!(aim_of("h8 i9"), Err(crate::coach::puzzles::say::puzzle_no_one_answer()));
    let save = Puzzle { start: Game::named("h8 i9"), aim: Aim::Save, theme: None };
    assert_eq!(check(&mut engines(), &save), Err(crate::coach::puzzles::say::puzzle_too_hard()));
}
