use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::coach::hint::hint;
use crate::coach::puzzles::{judge, make};
use crate::coach::testing::{match_game, review_with as review};
use crate::coach::values::study as values;
use crate::engine::Level;
use crate::games::Effort;
use crate::protocol::{NoteKind, Progress, PuzzleSpec, Value, Values};

fn all_values(engines: &mut Engines, game: &Game, progress: &mut dyn FnMut(Values)) -> Values {
    (0..20).find_map(|_| values(engines, game, progress)).expect("values take few slices")
}

#[test]
fn every_level_replies_until_the_game_ends_and_not_after() {
    let mut engines = Engines::with_effort(300);
    for &level in Level::ALL {
        let game = match_game(&mut engines, Kind::Ultimate, [level; 2], 0);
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
        let game = match_game(&mut engines, Kind::Ultimate, [Level::Hard; 2], seed);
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

#[test]
fn a_hint_in_a_lost_position_offers_a_way_back_to_a_turn_of_ones_own() {
    let (engines, mut offers) = (&mut Engines::with_effort(3000), 0);
    for game in (0..6).flat_map(turns_back) {
        if let Some(count) = hint(engines, &game).unwrap().way_back {
            assert!(count < game.len() && Mark::to_move_after(count) == game.turn());
            offers += 1;
        }
    }
    assert!(offers > 0);
}

#[test]
fn a_review_blames_the_careless_side_and_not_the_one_that_played_well() {
    let (mut engines, mut faults) = (Engines::with_effort(20_000), [0; 2]);
    for seed in 0..2 {
        let game = match_game(&mut engines, Kind::Ultimate, [Level::Perfect, Level::Easy], seed);
        let review = review(&mut engines, &game, None);
        review
            .notes
            .iter()
            .filter(|note| note.kind == NoteKind::Mistake)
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
        let game = match_game(engines, Kind::Ultimate, [Level::Easy, Level::Medium], seed);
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
