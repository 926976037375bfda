use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::coach::hint::hint;
use crate::coach::puzzles::{judge, make};
use crate::coach::review::review;
use crate::coach::values::study as values;
use crate::engine::Level;
use crate::games::{Effort, Line};
use crate::protocol::{Hint, Progress, PuzzleSpec, Value, Values};

/// The squares of the boards that are still open. The reference can search about 16.
fn room(position: &Position) -> usize {
    let is_free = |it: &Square| {
        position.mark_at(*it).is_none() && position.board_outcome(it.board()).is_none()
    };
    (11..=99).filter_map(Square::new).filter(is_free).count()
}

fn wins_board(position: &Position, square: Square) -> bool {
    let after = position.play(square).unwrap();
    after.board_outcome(square.board()) == Some(Outcome::Won(position.turn()))
}

fn all_values(engines: &mut Engines, game: &Game, progress: &mut dyn FnMut(Values)) -> Values {
    (0..20).find_map(|_| values(engines, game, progress)).expect("values take few slices")
}

/// A finished game between two levels, X's first.
fn match_game(engines: &mut Engines, levels: [Level; 2], seed: u32) -> Game {
    let mut game = Game::new(Kind::Ultimate);
    while !game.position().is_over() {
        let (level, seed) = (levels[game.len() % 2], 100 * seed + game.len() as u32);
        game.play(game.position().analyst().reply(engines, level, seed).unwrap()).unwrap();
    }
    game
}

#[test]
fn every_level_replies_until_the_game_ends_and_not_after() {
    let mut engines = Engines::with_effort(300);
    for &level in Level::ALL {
        let game = match_game(&mut engines, [level; 2], 0);
        assert!(matches!(ask(Request::Reply(game.clone(), level)), Answer::Refusal(_)));
        assert!(matches!(ask(Request::Hint(game, None)), Answer::Refusal(_)));
    }
}

#[test]
fn a_slow_device_stops_thinking_within_three_seconds() {
    static MILLISECONDS: AtomicU32 = AtomicU32::new(0);
    let mut coach = Coach::new(|| MILLISECONDS.fetch_add(100, Ordering::Relaxed).into());
    let request = Request::Reply(Game::new(Kind::Ultimate), Level::Perfect);
    assert!(matches!(coach.answer(&request, 0), Answer::Move(_)));
    assert!((2000..=3000).contains(&MILLISECONDS.load(Ordering::Relaxed)));
}

#[test]
fn values_are_chances_at_the_start_and_proofs_at_the_end() {
    let (mut engines, mut looks) = (Engines::with_effort(100_000), 0);
    let start = Game::new(Kind::Ultimate);
    let values = all_values(&mut engines, &start, &mut |first| looks += first.each.len());
    assert_eq!((looks, values.each.len(), values.lines[0][0]), (81, 81, values.each[0].0));
    assert!(values.each.iter().all(|entry| matches!(entry.1, Value::Chance(_))));

    let mut reference = Reference::default();
    let late = (0..20).flat_map(turns_back);
    for game in late.filter(|game| room(&at(game)) <= 10) {
        for (square, value) in all_values(&mut engines, &game, &mut drop).each {
            let result = reference.result(&at(&game), nested(square));
            let is_right = matches!(
                (result, value),
                (1, Value::Win(Some(_))) | (0, Value::Draw) | (-1, Value::Loss(Some(_)))
            );
            assert!(is_right, "{game:?} {square} {value:?}");
        }
    }
}

#[test]
fn values_that_are_left_for_another_position_leave_nothing_behind() {
    let (mut engines, start) = (Engines::with_effort(20_000), Game::new(Kind::Ultimate));
    let next = Game::of(Kind::Ultimate, &[55]);
    assert!((0..3).all(|_| values(&mut engines, &start, &mut drop).is_none()));
    let mut looks = Vec::new();
    let values = all_values(&mut engines, &next, &mut |first| looks.push(first.each.len()));
    assert_eq!((looks, values.each.len()), (vec![8], 8));
}

#[test]
fn values_in_slices_prove_about_as_much_as_in_one_go() {
    let proofs = |values: Vec<(_, Value)>| values.iter().filter(|it| it.1.is_proved()).count();
    let (mut in_slices, mut in_one_go) = (0, 0);
    for game in (0..6).flat_map(turns_back).filter(|game| (16..=26).contains(&room(&at(game)))) {
        in_slices += proofs(all_values(&mut Engines::with_effort(40_000), &game, &mut drop).each);
        // A glance is a fiftieth of the effort.
        in_one_go += proofs(
            game.position()
                .appraise(&mut Engines::with_effort(50 * 40_000), Effort::EveryMove)
                .values,
        );
    }
    assert!(in_one_go > 100 && in_slices * 100 >= in_one_go * 97, "{in_slices} of {in_one_go}");
}

#[test]
fn a_proved_best_line_goes_to_the_end_that_its_value_promises() {
    let (mut engines, mut ends) = (Engines::with_effort(100_000), HashSet::new());
    for game in (0..12).flat_map(turns_back).filter(|game| room(&at(game)) <= 24) {
        let Values { each, lines, .. } = all_values(&mut engines, &game, &mut drop);
        let best_line = &lines[0];
        let promised = match each[0].1 {
            Value::Win(_) => Outcome::Won(game.turn()),
            Value::Loss(_) => Outcome::Won(game.turn().other()),
            Value::Draw => Outcome::Draw,
            Value::Chance(_) | Value::Unknown => continue,
        };
        let end = best_line.iter().fold(game.position(), |at, &square| at.play(square).unwrap());
        assert_eq!(end.outcome(), Some(promised), "{game:?}");
        ends.insert(promised);
    }
    assert_eq!(ends.len(), 3);
}

#[test]
fn the_first_hint_changes_from_turn_to_turn() {
    let mut engines = Engines::with_effort(5000);
    for seed in 0..3 {
        let game = match_game(&mut engines, [Level::Hard; 2], seed);
        let ideas = (1..16)
            .step_by(2)
            .map(|count| hint(&mut engines, &game.truncated(count)).unwrap().idea);
        let ideas: Vec<_> = ideas.collect();
        assert!(
            ideas.windows(3).all(|turns| turns[0] != turns[1] || turns[1] != turns[2]),
            "{ideas:?}"
        );
    }
}

/// Whether a first hint is true of the move that the second gives.
fn idea_is_true(idea: &Msg, before: &Position, square: Square) -> bool {
    let (board, after) = (numbers(idea, "board").pop(), before.after(square));
    let marks_in = |board: usize| {
        let squares = (1..=9).filter_map(|cell| Square::new(10 * board + cell));
        squares.filter(|&it| after.mark_at(it).is_some()).count()
    };
    let is_here = board == Some(square.board());
    match key(idea) {
        "ultimate_idea_capture" => is_here && wins_board(before, square),
        "ultimate_idea_block" | "ultimate_idea_pair" => is_here,
        "ultimate_idea_risk" => {
            let nearby = before.legal_moves().filter(|it| Some(it.board()) == board);
            let is_named = |it: &Square| numbers(idea, "number") == [it.board()];
            let gives =
                |bad: Position| bad.legal_moves().filter(is_named).any(|it| wins_board(&bad, it));
            is_here && nearby.map(|it| before.after(it)).any(gives)
        }
        "ultimate_idea_stay" => is_here && after.forced_board() == board,
        "ultimate_idea_empty" => is_here && after.forced_board().map(marks_in) == Some(0),
        "ultimate_idea_marks" => {
            is_here && after.forced_board().map(marks_in) == numbers(idea, "count").pop()
        }
        "ultimate_idea_free" => is_here && after.forced_board().is_none(),
        // The second hint makes the same claim as each of the others.
        _ => board.is_none(),
    }
}

#[test]
fn whatever_a_hint_says_is_true() {
    let (mut engines, mut reference, mut said) =
        (Engines::with_effort(3000), Reference::default(), HashSet::new());
    for game in (0..12).flat_map(turns_back) {
        let Hint { idea, answer, way_back } = hint(&mut engines, &game).unwrap();
        assert_scene_is_sound(&answer);
        let (before, square) = (at(&game), named(&answer.says[0], "square")[0]);
        let (me, after) = (before.turn(), before.play(square).unwrap());
        let is_small = room(&before) <= 14;
        assert!(idea_is_true(&idea, &before, square), "{idea:?} in {answer:?}");
        assert!(answer.says.iter().all(|it| !named(it, "squares").contains(&square)), "{answer:?}");
        for message in &answer.says[1..] {
            let board = numbers(message, "board").pop();
            let is_true = match key(message) {
                "hint_wins" => after.outcome() == Some(Outcome::Won(me)),
                "ultimate_captures" => board == Some(square.board()) && wins_board(&before, square),
                "ultimate_sends" | "ultimate_frees" => after.forced_board() == board,
                "ultimate_sends_safely" => {
                    after.forced_board() == board
                        && !after.legal_moves().any(|it| wins_board(&after, it))
                }
                "ultimate_escapes" => {
                    let wins = |at: Position, it| {
                        at.play(it).is_ok_and(|end| end.outcome() == Some(Outcome::Won(me.other())))
                    };
                    let is_threat =
                        |&it: &Square| before.legal_moves().any(|bad| wins(before.after(bad), it));
                    !reference.wins(&after, me.other(), 1)
                        && named(message, "squares").iter().all(is_threat)
                }
                "hint_blocks" | "hint_builds" => {
                    let owner = if key(message) == "hint_blocks" { me.other() } else { me };
                    let holds = |line: &Line, it: Square| line.holds(Kind::Ultimate, flat(it));
                    let marks = |line| {
                        let on_it = (11..=99).filter_map(Square::new).filter(|&it| holds(line, it));
                        on_it.filter_map(|it| after.mark_at(it)).filter(|&it| it == owner).count()
                    };
                    !answer.lines.is_empty()
                        && answer.lines.iter().all(|it| holds(it, square) && marks(it) == 2)
                }
                "hint_then_win_in" => {
                    let moves = numbers(message, "count")[0] as u8;
                    moves > 3
                        || reference.wins(&after, me, moves)
                            && !reference.wins(&after, me, moves - 1)
                }
                "hint_then_win" => !is_small || reference.result(&before, square) == 1,
                "hint_then_draw" | "hint_over" => {
                    !is_small || reference.result(&before, square) == 0
                }
                "hint_try" => !is_small || reference.ever_wins(&before, me.other()),
                "ultimate_chances" => (1..100).contains(&numbers(message, "number")[0]),
                other => panic!("{other}"),
            };
            assert!(is_true, "{answer:?}");
            said.insert(key(message).to_owned());
        }
        let is_own_turn = |count| count < game.len() && Mark::to_move_after(count) == me;
        assert!(way_back.is_none_or(is_own_turn));
        said.extend(way_back.map(|_| "a way back".into()));
    }
    assert!(said.len() >= 13, "{said:?}");
}

#[test]
fn whatever_a_review_calls_proved_is_true() {
    let (mut engines, mut reference, mut said) =
        (Engines::with_effort(50_000), Reference::default(), HashSet::new());
    for (seed, you) in (0..).zip([None, Some(Mark::X), Some(Mark::O)].repeat(6)) {
        let end = random_game(seed);
        let review = review(&mut engines, &end, you);
        assert_eq!(review.values_for_x.len(), end.len() + 1);
        assert_eq!(
            review.values_for_x[end.len()],
            match end.position().outcome() {
                Some(Outcome::Won(Mark::X)) => Value::Win(Some(0)),
                Some(Outcome::Won(Mark::O)) => Value::Loss(Some(0)),
                _ => Value::Draw,
            }
        );
        assert!(review.notes.is_sorted_by(|a, b| a.index < b.index));
        let main = Mark::to_move_after(review.notes[review.main.unwrap()].index);
        assert!(you.is_none_or(|you| you == main));
        for note in &review.notes {
            note.animation.iter().for_each(assert_scene_is_sound);
            assert_eq!(note.scene.game, end.truncated(note.index + 1));
            let (before, played) =
                (at(&end.truncated(note.index)), nested(end.moves()[note.index]));
            for message in &note.scene.says {
                let square = named(message, "square").pop().unwrap_or(played);
                let mut results = || -> Vec<_> {
                    before.legal_moves().map(|it| reference.result(&before, it)).collect()
                };
                let is_true = match key(message).trim_end_matches("_you") {
                    "review_better_wins" => {
                        before.after(square).outcome() == Some(Outcome::Won(before.turn()))
                    }
                    "review_move_missed_win" => {
                        before.after(square).outcome() != Some(Outcome::Won(before.turn()))
                    }
                    "review_threat" => named(message, "squares").into_iter().all(|it| {
                        let end = before.after(played).play(it).unwrap();
                        end.outcome() == Some(Outcome::Won(before.turn().other()))
                    }),
                    "ultimate_can_capture" => wins_board(&before.after(played), square),
                    "ultimate_can_choose" => before.after(played).forced_board().is_none(),
                    "review_played" | "ultimate_move_doubt" => square == played,
                    "ultimate_better" => {
                        square != played && numbers(message, "high") > numbers(message, "low")
                    }
                    _ if room(&before) > 16 => continue,
                    "review_best_win" => {
                        results().iter().filter(|&&it| it == 1).count() == 1
                            && reference.result(&before, square) == 1
                    }
                    "review_best_save" => {
                        results().iter().filter(|&&it| it >= 0).count() == 1
                            && reference.result(&before, square) == 0
                    }
                    "review_better_leads" => reference.result(&before, square) == 1,
                    "review_better_draws" | "review_move_slipped" => {
                        reference.result(&before, square) == 0
                    }
                    "review_can_win" => reference.result(&before.after(played), square) == 1,
                    other => panic!("{other}"),
                };
                assert!(is_true, "{note:?}");
                said.insert(key(message).to_owned());
            }
        }
    }
    assert!(said.len() >= 10, "{said:?}");
}

#[test]
fn a_review_blames_the_careless_side_and_not_the_one_that_played_well() {
    let (mut engines, mut faults) = (Engines::with_effort(20_000), [0; 2]);
    for seed in 0..2 {
        let game = match_game(&mut engines, [Level::Perfect, Level::Easy], seed);
        let review = review(&mut engines, &game, None);
        review
            .notes
            .iter()
            .filter(|note| !note.is_praise)
            .for_each(|note| faults[note.index % 2] += 1);
    }
    assert!(faults[1] >= 4 && 2 * faults[0] <= faults[1], "{faults:?}");
}

#[test]
fn a_move_that_loses_at_once_where_another_wins_gets_a_second_try() {
    let moves = [
        43, 33, 38, 88, 87, 77, 76, 66, 63, 31, 14, 44, 41, 15, 59, 99, 93, 32, 24, 42, 26, 61, 11,
        17, 72, 25, 56, 65, 53, 64, 49, 91, 12, 28, 86, 95,
    ];
    let (game, engines) = (Game::of(Kind::Ultimate, &moves), &mut Engines::with_effort(200_000));
    let review = review(engines, &game, Some(Mark::X));
    let retry = review.notes[review.main.unwrap()].retry.clone().unwrap();
    assert_eq!(retry.start, game.truncated(34));
    let mut progress = |number| {
        judge(engines, &retry, &retry.start.after(crate::testing::square(number))).progress
    };
    assert_eq!([progress(86), progress(84)], [Progress::Failed, Progress::Solved]);
}

#[test]
fn a_second_try_that_is_judged_by_chances_says_so() {
    let (engines, mut said) = (&mut Engines::with_effort(50_000), HashSet::new());
    let notes =
        (0..3).flat_map(|seed| review(engines, &random_game(seed), None).notes).collect::<Vec<_>>();
    for (note, retry) in notes.iter().filter_map(|note| Some((note, note.retry.as_ref()?))) {
        if !retry.start.position().appraise(engines, Effort::Repeatable).value.is_proved() {
            let better = retry.start.after(note.scene.pointers[1].0);
            for game in [&note.scene.game, &better] {
                let animation = judge(engines, retry, game).animation;
                said.insert(keys(animation.last().unwrap())[0].to_owned());
            }
        }
    }
    assert!(said.contains("puzzle_looks_right") && said.contains("puzzle_looks_wrong"), "{said:?}");
}

#[test]
fn every_game_whose_review_notes_a_mistake_gives_puzzles() {
    let (engines, mut by_chances) = (&mut Engines::with_effort(50_000), 0);
    for seed in 0..4 {
        let game = match_game(engines, [Level::Easy, Level::Medium], seed);
        assert!(review(engines, &game, Some(Mark::X)).main.is_some());
        let mut done = Vec::new();
        while let Ok(puzzle) = make(
            engines,
            &PuzzleSpec::Own { games: vec![(game.clone(), Mark::X)], done: done.clone() },
        ) {
            let again = game.truncated(puzzle.start.len() + 1);
            assert_eq!(judge(engines, &puzzle, &again).progress, Progress::Failed, "{puzzle:?}");
            by_chances += usize::from(room(&at(&puzzle.start)) > 40);
            done.push(puzzle.start);
        }
        assert!(!done.is_empty(), "{game:?}");
    }
    assert!(by_chances > 0);
}

#[test]
fn thinking_longer_gets_one_move_deeper_after_each_pause() {
    let (engines, game) = (&mut Engines::with_effort(20_000), Game::of(Kind::Ultimate, &[55, 51]));
    let mut depths = Vec::new();
    for _ in 0..5 {
        let done = crate::coach::values::think_longer(engines, &game, &mut |values| {
            assert!(values.lines.len() == 3 && values.lines.iter().all(|line| line.len() > 2));
            depths.extend(values.depth);
        });
        assert_eq!(done, None);
    }
    assert_eq!(depths, Vec::from_iter(depths[0]..depths[0] + 5));
}
