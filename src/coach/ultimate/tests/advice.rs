use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::coach::ultimate::{hint, judge, review};
use crate::engine::Level;
use crate::games::{Line, flat};
use crate::protocol::{Hint, Progress, Value, Values};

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

fn all_values(adviser: &mut Adviser, stage: &Stage, progress: &mut dyn FnMut(Values)) -> Values {
    (0..20).find_map(|_| adviser.values(stage, progress)).expect("values take few spells")
}

#[test]
fn every_level_replies_until_the_game_ends_and_not_after() {
    let mut adviser = adviser(300);
    for &level in Level::ALL {
        let mut game = Game::new(Kind::Ultimate);
        while let Some(square) = adviser.reply(&stage(&game), level, game.len() as u32) {
            game.play(square).unwrap();
        }
        assert!(game.position().is_over());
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
    let (mut adviser, mut looks) = (adviser(100_000), 0);
    let start = stage(&Game::new(Kind::Ultimate));
    let values = all_values(&mut adviser, &start, &mut |first| looks += first.each.len());
    assert_eq!((looks, values.each.len(), values.best_line[0]), (81, 81, values.each[0].0));
    assert!(values.each.iter().all(|entry| matches!(entry.1, Value::Chance(_))));

    let mut reference = Reference::default();
    let late = (0..20).flat_map(|seed| random_game(seed).turns_back()).map(|turn| turn.0);
    for stage in late.filter(|stage| room(&stage.position) <= 10) {
        for (square, value) in all_values(&mut adviser, &stage, &mut drop).each {
            let result = reference.result(&stage.position, nested(square).unwrap());
            let is_right = matches!(
                (result, value),
                (1, Value::Win(Some(_))) | (0, Value::Draw) | (-1, Value::Loss(Some(_)))
            );
            assert!(is_right, "{stage:?} {square} {value:?}");
        }
    }
}

#[test]
fn values_that_are_left_for_another_position_leave_nothing_behind() {
    let (mut adviser, start) = (adviser(20_000), stage(&Game::new(Kind::Ultimate)));
    let next = start.after(Square::new(55).unwrap());
    assert!((0..3).all(|_| adviser.values(&start, &mut drop).is_none()));
    let mut looks = Vec::new();
    let values = all_values(&mut adviser, &next, &mut |first| looks.push(first.each.len()));
    assert_eq!((looks, values.each.len()), (vec![8], 8));
}

#[test]
fn values_in_spells_prove_about_as_much_as_in_one_go() {
    let proofs =
        |values: Values| values.each.iter().filter(|it| !matches!(it.1, Value::Chance(_))).count();
    let (mut in_spells, mut in_one_go) = (0, 0);
    let turns = (0..6).flat_map(|seed| random_game(seed).turns_back()).map(|turn| turn.0);
    for stage in turns.filter(|stage| (16..=26).contains(&room(&stage.position))) {
        in_spells += proofs(all_values(&mut adviser(40_000), &stage, &mut drop));
        in_one_go += proofs(adviser(40_000).weigh(&stage.position, 1));
    }
    assert!(in_one_go > 100 && in_spells * 100 >= in_one_go * 97, "{in_spells} of {in_one_go}");
}

#[test]
fn whatever_a_hint_says_is_true() {
    let (mut adviser, mut reference, mut said) =
        (adviser(3000), Reference::default(), HashSet::new());
    for (stage, _) in (0..12).flat_map(|seed| random_game(seed).turns_back()) {
        let Hint { answer, way_back, .. } = hint(&mut adviser, &stage).unwrap();
        assert_is_sound(&answer);
        let (before, square) = (stage.position, named(&answer.says[0], "square")[0]);
        let (me, after) = (before.turn(), before.play(square).unwrap());
        let is_small = room(&before) <= 14;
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
        let is_own_turn = |count| count < stage.game.len() && Mark::to_move_after(count) == me;
        assert!(way_back.is_none_or(is_own_turn));
        said.extend(way_back.map(|_| "a way back".into()));
    }
    assert!(said.len() >= 13, "{said:?}");
}

#[test]
fn whatever_a_review_calls_proved_is_true() {
    let (mut adviser, mut reference, mut said) =
        (adviser(50_000), Reference::default(), HashSet::new());
    for (seed, you) in (0..).zip([None, Some(Mark::X), Some(Mark::O)].repeat(6)) {
        let end = random_game(seed);
        let review = review(&mut adviser, &end, you);
        assert_eq!(review.standings.len(), end.game.len() + 1);
        assert_eq!(
            review.standings[end.game.len()],
            match end.position.outcome() {
                Some(Outcome::Won(Mark::X)) => Value::Win(Some(0)),
                Some(Outcome::Won(Mark::O)) => Value::Loss(Some(0)),
                _ => Value::Draw,
            }
        );
        assert!(review.notes.is_sorted_by(|a, b| a.index < b.index));
        let main = Mark::to_move_after(review.notes[review.main.unwrap()].index);
        assert!(you.is_none_or(|you| you == main));
        for note in &review.notes {
            note.film.iter().for_each(assert_is_sound);
            assert_eq!(note.scene.game, end.game.truncated(note.index + 1));
            let (start, played) = stage(&note.scene.game).undone().unwrap();
            let before = start.position;
            if let Some(retry) = &note.retry {
                let judgement = judge(retry, &start.after(played));
                assert_eq!(judgement.progress, Progress::Failed);
            }
            for message in &note.scene.says {
                let square = named(message, "square")[0];
                let mut results = || -> Vec<_> {
                    before.legal_moves().map(|it| reference.result(&before, it)).collect()
                };
                let is_true = match key(message) {
                    "review_better_wins" => {
                        before.after(square).outcome() == Some(Outcome::Won(before.turn()))
                    }
                    "review_move_missed_win" => {
                        before.after(square).outcome() != Some(Outcome::Won(before.turn()))
                    }
                    "ultimate_move_gave_board" => {
                        wins_board(&before.after(square), named(message, "start")[0])
                    }
                    "ultimate_move_gave_choice" => before.after(square).forced_board().is_none(),
                    "ultimate_move_doubt" => square == played,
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
                    _ => reference.result(&before.after(square), named(message, "start")[0]) == 1,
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
    let (mut adviser, mut faults) = (adviser(20_000), [0; 2]);
    for seed in 0..2 {
        let mut game = Game::new(Kind::Ultimate);
        let level = |game: &Game| if game.turn() == Mark::X { Level::Perfect } else { Level::Easy };
        while let Some(square) =
            adviser.reply(&stage(&game), level(&game), 100 * seed + game.len() as u32)
        {
            game.play(square).unwrap();
        }
        let review = review(&mut adviser, &stage(&game), None);
        review
            .notes
            .iter()
            .filter(|note| !note.is_praise)
            .for_each(|note| faults[note.index % 2] += 1);
    }
    assert!(faults[1] >= 4 && 2 * faults[0] <= faults[1], "{faults:?}");
}
