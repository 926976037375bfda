use std::collections::{HashMap, HashSet};

use rand::seq::IteratorRandom;

use super::analysis::{Analysis, Evaluation};
use super::state::State;
use super::*;
use crate::engine::{OutOfBudget, Verdict};
use crate::rules::{Mark, Outcome};

const PLENTY: u64 = 50_000_000;

/// Every position of a random game.
pub fn random_game(seed: u64) -> Vec<Position> {
    let mut random = seeded(seed);
    let next =
        |position: &Position| Some(position.after(position.legal_moves().choose(&mut random)?));
    std::iter::successors(Some(Position::new()), next).collect()
}

/// From each of some random games, the first position with at most `room` squares still in play.
fn endgames(room: u8, games: u64) -> impl Iterator<Item = Position> {
    let is_late = move |p: &Position| !p.is_over() && State::new(p).free_cells <= room;
    (0..games).filter_map(move |seed| random_game(seed).into_iter().find(is_late))
}

/// Minimax over the public rules, with no pruning.
#[derive(Default)]
struct Reference(HashMap<Position, i32>);

impl Reference {
    /// For the mover: 0 for a draw, else ±(100 − the moves by both sides until the end).
    fn score(&mut self, position: &Position, square: Square) -> i32 {
        let later = self.value(&position.play(square).unwrap());
        later.signum() - later
    }

    fn value(&mut self, position: &Position) -> i32 {
        if let Some(&value) = self.0.get(position) {
            return value;
        }
        let value = match position.outcome() {
            Some(Outcome::Draw) => 0,
            Some(Outcome::Won(_)) => -100,
            None => position.legal_moves().map(|s| self.score(position, s)).max().unwrap(),
        };
        self.0.insert(*position, value);
        value
    }
}

fn verdict(score: i32) -> Verdict {
    let moves = Some((101 - score.abs()) as u8 / 2);
    [Verdict::Loss(moves), Verdict::Draw, Verdict::Win(moves)][(score.signum() + 1) as usize]
}

fn follow(position: Position, line: &[Square]) -> Position {
    line.iter().fold(position, |position, &square| position.play(square).unwrap())
}

#[test]
fn the_engines_state_follows_the_rules() {
    for game in (0..100).map(random_game) {
        for position in game.iter().filter(|position| !position.is_over()) {
            let state = State::new(position);
            assert!(state.moves().eq(position.legal_moves()));
            let wins = |s| position.after(s).outcome() == Some(Outcome::Won(position.turn()));
            assert_eq!(state.wins_at_once(), position.legal_moves().any(wins));
            for square in state.moves() {
                assert_eq!(state.after(square).is_lost(), wins(square));
                assert!(wins(square) || state.after(square) == State::new(&position.after(square)));
            }
        }
    }
}

#[test]
fn updated_sums_equal_sums_worked_out_afresh() {
    let network = Network::tuned();
    for position in (0..30).flat_map(random_game) {
        let node = network.node(State::new(&position));
        for square in position.legal_moves() {
            assert_eq!(network.after(&node, square), network.node(node.state.after(square)));
        }
    }
}

#[test]
fn every_move_of_an_endgame_gets_its_exact_result_and_distance() {
    let (mut engine, mut results) = (Engine::new(), HashSet::new());
    for position in endgames(12, 60) {
        let mut reference = Reference::default();
        let analysis = engine.analyse(&position, &mut Budget::new(PLENTY));
        assert_eq!(analysis.moves.len(), position.legal_moves().count());
        let scores = analysis.moves.iter().map(|&(square, value)| {
            let score = reference.score(&position, square);
            assert_eq!(value, Value::Proved(verdict(score)), "{position:?} {square}");
            results.insert(score.signum());
            -score
        });
        assert!(scores.is_sorted());
        assert_eq!(analysis.line[0], analysis.moves[0].0);
    }
    assert_eq!(results.len(), 3, "the samples should have wins, draws and losses");
}

#[test]
fn the_best_line_of_an_endgame_is_the_fastest_win_against_the_longest_defence() {
    let mut engine = Engine::new();
    for position in endgames(12, 60) {
        let mut reference = Reference::default();
        let best = reference.value(&position);
        let Evaluation { value, line } =
            engine.evaluate(&position, &mut Budget::new(PLENTY)).unwrap();
        assert_eq!(
            (value, reference.score(&position, line[0])),
            (Value::Proved(verdict(best)), best)
        );
        let end = follow(position, &line);
        assert!(best == 0 || end.is_over() && line.len() as i32 == 100 - best.abs());
    }
}

#[test]
fn whatever_is_called_proved_on_a_small_budget_is_true() {
    let (mut engine, mut proofs, mut estimates) = (Engine::new(), 0, 0);
    for position in endgames(13, 50) {
        let mut reference = Reference::default();
        for budget in [0, 10, 30, 100, 300, 1000] {
            let best = engine.evaluate(&position, &mut Budget::new(budget)).unwrap();
            let each = engine.analyse(&position, &mut Budget::new(budget)).moves;
            let mut claims = vec![(best.value, reference.value(&position))];
            claims.push((best.value, reference.score(&position, best.line[0])));
            claims.extend(each.iter().map(|&(s, value)| (value, reference.score(&position, s))));
            for (value, score) in claims {
                match value {
                    Value::Chance(_) => estimates += 1,
                    Value::Proved(Verdict::Win(None)) => assert!(score > 0),
                    Value::Proved(Verdict::Loss(None)) => assert!(score < 0),
                    Value::Proved(exact) => {
                        assert_eq!(exact, verdict(score));
                        proofs += 1;
                    }
                }
            }
        }
    }
    assert!(proofs > 100 && estimates > 100, "{proofs} {estimates}");
}

#[test]
fn the_moves_that_win_in_time_are_those_of_a_plain_search() {
    fn wins(position: &Position, square: Square, moves: u8) -> bool {
        let next = position.play(square).unwrap();
        let fails = |reply| {
            let later = next.play(reply).unwrap();
            later.legal_moves().any(|square| wins(&later, square, moves - 1))
        };
        match next.outcome() {
            Some(outcome) => outcome != Outcome::Draw,
            None => moves > 1 && next.legal_moves().all(fails),
        }
    }
    let mut prover = Prover::new();
    for moves in 1..=4 {
        let mut found = 0;
        for position in endgames(28, 60).chain(endgames(18, 60)) {
            let expected: Vec<_> =
                position.legal_moves().filter(|&s| wins(&position, s, moves)).collect();
            found += expected.len();
            let (mark, budget) = (position.turn(), &mut Budget::new(PLENTY));
            let is_proved = |&square: &Square| {
                prover.can_win(&position.after(square), mark, moves - 1, budget).unwrap()
            };
            assert_eq!(position.legal_moves().filter(is_proved).collect::<Vec<_>>(), expected);
        }
        assert!(found > 0, "the samples never put it to the test");
    }
}

#[test]
fn a_proof_that_runs_out_of_budget_claims_nothing() {
    let claim = Prover::new().can_win(&Position::new(), Mark::X, 20, &mut Budget::new(1000));
    assert_eq!(claim, Err(OutOfBudget));
}

#[test]
fn a_search_stops_at_its_budget_or_when_told() {
    let (mut engine, mut budget) = (Engine::new(), Budget::new(5000));
    engine.evaluate(&Position::new(), &mut budget);
    assert_eq!(budget.spent(), 5000);

    let mut calls = 0;
    let mut third_time = || {
        calls += 1;
        calls >= 3
    };
    let mut budget = Budget::new(PLENTY).or_until(&mut third_time);
    assert_eq!(engine.analyse(&Position::new(), &mut budget).moves.len(), 81);
    assert_eq!(budget.spent(), 3 * Budget::POLL - 1);
}

#[test]
fn work_on_one_move_shortens_the_next() {
    let cost = |engine: &mut Engine, position: &Position| {
        let before = engine.visited();
        engine.choose(position, Level::Perfect, PLENTY, 0);
        engine.visited() - before
    };
    let (mut warm, mut cold) = (0, 0);
    for position in endgames(22, 12) {
        let mut engine = Engine::new();
        let line = engine.evaluate(&position, &mut Budget::new(PLENTY)).unwrap().line;
        let later = follow(position, &line[..line.len().min(2)]);
        warm += cost(&mut engine, &later);
        cold += cost(&mut Engine::new(), &later);
    }
    assert!(2 * warm < cold, "{warm} {cold}");
}

#[test]
fn a_finished_game_has_no_move_and_no_values() {
    let (mut engine, end) = (Engine::new(), random_game(0).pop().unwrap());
    assert!(Level::ALL.iter().all(|&level| engine.choose(&end, level, 100, 0).is_none()));
    assert_eq!(engine.evaluate(&end, &mut Budget::new(100)), None);
    assert_eq!(engine.analyse(&end, &mut Budget::new(100)), Analysis::default());
}

#[test]
fn the_network_has_learned_that_the_very_centre_is_a_better_opening_than_an_edge() {
    let moves = Engine::new().analyse(&Position::new(), &mut Budget::new(0)).moves;
    let chance = |number| match moves.iter().find(|entry| entry.0.number() == number) {
        Some(&(_, Value::Chance(chance))) => chance,
        other => panic!("{other:?}"),
    };
    assert!(chance(55) > 50 && chance(55) > chance(25) + 5, "{moves:?}");
}

#[test]
fn every_level_takes_a_win_and_only_easy_hands_one_over() {
    let wins = |at: &Position, square| at.after(square).outcome() == Some(Outcome::Won(at.turn()));
    let can_win = |at: &Position| at.legal_moves().any(|square| wins(at, square));
    let (mut engine, mut gifts) = (Engine::new(), HashSet::new());
    for (seed, position) in (0..).zip((0..20).flat_map(random_game)) {
        let is_gift = |square| can_win(&position.after(square));
        let has_choice =
            position.legal_moves().any(is_gift) && !position.legal_moves().all(is_gift);
        for &level in Level::ALL.iter().filter(|_| can_win(&position) || has_choice) {
            let square = engine.choose(&position, level, 2000, seed).unwrap();
            assert_eq!(wins(&position, square), can_win(&position), "{level:?} {position:?}");
            // Where every move loses, a short search may not tell the slower losses apart.
            let is_lost = |value| matches!(value, Value::Proved(Verdict::Loss(_)));
            if is_gift(square)
                && !is_lost(engine.evaluate(&position, &mut Budget::new(5000)).unwrap().value)
            {
                gifts.insert(level);
            }
        }
    }
    assert_eq!(gifts, HashSet::from([Level::Easy]));
}
