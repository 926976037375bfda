use std::collections::HashMap;

use rand::seq::IteratorRandom;

use super::*;
use crate::rules::{Mark, Outcome, Position, Square, Squares, Variant};
use crate::testing::{Reference, numbers, position, random_position, unfinished_positions};

fn options(level: Level, position: &Position) -> Squares {
    level.odds(position, &mut Solver::new(), PAGE_BUDGET).into_iter().map(|(s, _)| s).collect()
}

#[derive(Clone, Copy)]
enum Player {
    Computer(Level),
    /// Plain minimax, with random ties.
    Minimax,
    /// Never throws away a draw, and otherwise plays whatever wins most often.
    Exploiter,
}

/// The exact chances that X wins and that O wins.
fn chances(variant: Variant, players: [Player; 2]) -> [f64; 2] {
    fn walk(
        position: Position,
        players: [Player; 2],
        reference: &mut Reference,
        seen: &mut HashMap<Position, [f64; 2]>,
    ) -> [f64; 2] {
        if let Some(outcome) = position.outcome() {
            return [Mark::X, Mark::O].map(|mark| f64::from(outcome == Outcome::Won(mark)));
        }
        if let Some(&known) = seen.get(&position) {
            return known;
        }
        let side = position.turn() as usize;
        let class = reference.value(&position).signum();
        let sound = position.free().filter(|s| reference.score(&position, s).signum() == class);
        let odds = match players[side] {
            Player::Computer(level) => level.odds(&position, &mut Solver::new(), PAGE_BUDGET),
            _ => sound.iter().map(|square| (square, 1)).collect(),
        };
        let total: u32 = odds.iter().map(|entry| entry.1).sum();
        let mut result = [0.0; 2];
        for (square, weight) in odds {
            let next = walk(position.after(square), players, reference, seen);
            if !matches!(players[side], Player::Exploiter) {
                result = [0, 1].map(|i| result[i] + next[i] * f64::from(weight) / f64::from(total));
            } else if next[side] > result[side] {
                result = next;
            }
        }
        seen.insert(position, result);
        result
    }
    walk(Position::new(variant.rules()), players, &mut Reference::default(), &mut HashMap::new())
}

const EASY: Player = Player::Computer(Level::Easy);
const HARD: Player = Player::Computer(Level::Hard);
const PERFECT: Player = Player::Computer(Level::Perfect);

#[test]
fn easy_has_the_exact_odds_of_random_play() {
    let [x, o] = chances(Variant::Classic, [EASY, EASY]);
    assert!((x - 737.0 / 1260.0).abs() < 1e-12 && (o - 121.0 / 420.0).abs() < 1e-12, "{x} {o}");
}

#[test]
fn the_dice_follow_the_odds() {
    let start = position(Variant::Classic, &[1]);
    for level in [Level::Easy, Level::Hard] {
        let odds = level.odds(&start, &mut Solver::new(), PAGE_BUDGET);
        let total: u32 = odds.iter().map(|entry| entry.1).sum();
        let picks: Vec<_> = (0..4000).map(|seed| level.choose(&start, seed).unwrap()).collect();
        for (square, weight) in odds {
            let share = picks.iter().filter(|&&pick| pick == square).count() as f64 / 4000.0;
            assert!((share - f64::from(weight) / f64::from(total)).abs() < 0.025, "{square}");
        }
    }
}

#[test]
fn every_level_moves_until_the_game_ends_and_not_after() {
    let two_left = position(Variant::Classic, &[1, 2, 3, 5, 4, 6, 8]);
    let won = position(Variant::Classic, &[1, 4, 2, 5, 3]);
    for &level in Level::ALL {
        assert!((0..50).all(|seed| two_left.play(level.choose(&two_left, seed).unwrap()).is_ok()));
        assert_eq!(level.choose(&won, 0), None);
    }
}

#[test]
fn medium_wins_else_blocks_else_plays_anywhere() {
    for position in unfinished_positions(Variant::Classic.rules()) {
        let lines = position.rules().lines();
        let finishing = |mark| {
            let fills = |s| lines.iter().any(|&line| (line - position.marks(mark) - s).is_empty());
            Some(position.free().filter(fills)).filter(|squares| !squares.is_empty())
        };
        let expected = finishing(position.turn()).or(finishing(position.turn().other()));
        assert_eq!(options(Level::Medium, &position), expected.unwrap_or(position.free()));
    }
}

#[test]
fn on_a_roomy_board_easy_takes_a_win_but_only_medium_is_sure_to_block() {
    for variant in [Variant::Five, Variant::Six] {
        // X needs only square 4.
        let threatened = position(variant, &[1, 13, 2, 20, 3]);
        assert_eq!(numbers(options(Level::Medium, &threatened)), [4]);
        assert_eq!(options(Level::Easy, &threatened), threatened.free());
        let unblocked = position(variant, &[1, 13, 2, 20, 3, 22]);
        assert_eq!(numbers(options(Level::Easy, &unblocked)), [4]);
    }
}

#[test]
fn a_win_comes_before_a_block() {
    let choice = |level, moves| numbers(options(level, &position(Variant::Classic, moves)));
    assert_eq!(choice(Level::Medium, &[1, 2, 3, 5, 4]), [8]);
    assert_eq!(choice(Level::Perfect, &[9, 5, 8, 7, 2]), [3]);
}

#[test]
fn perfect_blocks_even_when_it_is_lost() {
    let forked = position(Variant::Classic, &[1, 3, 5, 7, 6]);
    assert!(numbers(options(Level::Perfect, &forked)).iter().all(|it| [4, 9].contains(it)));
}

#[test]
fn medium_and_hard_make_no_line_at_misere_unless_they_must() {
    for position in unfinished_positions(Variant::Misere.rules()) {
        let safe = position.free().filter(|s| position.after(s).completed_lines().is_empty());
        for level in [Level::Medium, Level::Hard] {
            assert!(safe.is_empty() || (options(level, &position) - safe).is_empty());
        }
    }
}

#[test]
fn hard_makes_and_stops_every_fork() {
    let mut reference = Reference::default();
    for position in unfinished_positions(Variant::Classic.rules()) {
        // Scores of 96 and beyond are results within two moves of each side.
        let best = reference.value(&position);
        for square in options(Level::Hard, &position).iter() {
            let score = reference.score(&position, square);
            assert!(score == best || (best < 96 && score > -96), "{position:?} {square}");
        }
    }
}

#[test]
fn a_flawless_opener_beats_hard_in_a_quarter_to_a_half_of_games() {
    for opener in [PERFECT, Player::Minimax, Player::Exploiter] {
        let [x, _] = chances(Variant::Classic, [opener, HARD]);
        assert!((0.25..=0.5).contains(&x), "{x}");
    }
}

/// Hard's wins and losses in so many games, with the two taking turns to be X.
fn match_of_hard(
    variant: Variant,
    games: usize,
    rival: impl Fn(&Position, &mut Random) -> Option<Square>,
) -> [usize; 2] {
    let (mut solver, mut random) = (Solver::new(), seeded(0));
    let mut results = [0; 2];
    for side in [Mark::X, Mark::O].into_iter().cycle().take(games) {
        let mut position = Position::new(variant.rules());
        while !position.is_over() {
            let square = match position.turn() == side {
                true => Level::Hard.pick(&position, &mut solver, PAGE_BUDGET, &mut random),
                false => rival(&position, &mut random),
            };
            position = position.after(square.unwrap());
        }
        if let Some(Outcome::Won(winner)) = position.outcome() {
            results[usize::from(winner != side)] += 1;
        }
    }
    results
}

#[test]
fn on_a_roomy_board_hard_outscores_a_player_with_no_look_ahead_who_still_wins_some() {
    let greedy = |position: &Position, random: &mut Random| {
        most_promising(position, heuristics::obvious_moves(position), 1).iter().choose(random)
    };
    for variant in [Variant::Five, Variant::Six] {
        let [wins, losses] = match_of_hard(variant, 300, greedy);
        assert!(wins >= losses && losses >= 15, "{variant:?}: {wins} to {losses}");
    }
}

#[test]
fn on_a_roomy_board_hard_is_well_above_medium() {
    let medium = |position: &Position, random: &mut Random| {
        Level::Medium.pick_without_search(position, random)
    };
    for variant in [Variant::Five, Variant::Six] {
        let [wins, losses] = match_of_hard(variant, 40, medium);
        assert!(wins >= losses + 20, "{variant:?}: {wins} to {losses}");
    }
}

#[test]
fn perfect_plays_only_best_moves() {
    for variant in [Variant::Classic, Variant::Misere] {
        let mut reference = Reference::default();
        for position in unfinished_positions(variant.rules()) {
            let options = options(Level::Perfect, &position);
            assert!(!options.is_empty() && (options - reference.best(&position)).is_empty());
        }
    }
}

/// The chance that the side to move, which wins and blocks but otherwise plays anywhere, makes its
/// result worse within `turns`, against best moves that are picked to that end.
fn chance_of_slip(reference: &mut Reference, position: &Position, turns: usize) -> f64 {
    if turns == 0 || position.is_over() {
        return 0.0;
    }
    let (replies, class) =
        (heuristics::obvious_moves(position), reference.value(position).signum());
    let chance = |reply| {
        let later = position.after(reply);
        if reference.score(position, reply).signum() < class {
            return 1.0;
        }
        let answers = if later.is_over() { Squares::NONE } else { reference.best(&later) };
        let chances =
            answers.iter().map(|it| chance_of_slip(reference, &later.after(it), turns - 1));
        chances.fold(0.0, f64::max)
    };
    replies.iter().map(chance).sum::<f64>() / replies.len() as f64
}

#[test]
fn on_a_bigger_board_perfect_sets_its_traps_for_a_player_who_wins_and_blocks() {
    let mut differences = 0;
    for seed in 0..30 {
        let position = random_position(Variant::Five.rules(), 14, seed);
        let mut reference = Reference::default();
        let best = reference.best(&position);
        let natural = best & heuristics::obvious_moves(&position);
        let best = if natural.is_empty() { best } else { natural };
        let mut traps = |square| chance_of_slip(&mut reference, &position.after(square), 2);
        let most = best.iter().map(&mut traps).fold(0.0, f64::max);
        let trickiest = best.filter(|square| traps(square) > most - 1e-9);
        assert_eq!(options(Level::Perfect, &position), most_promising(&position, trickiest, 2));
        differences += usize::from(trickiest != best);
    }
    assert!(differences > 0, "the samples never put it to the test");
}

#[test]
fn on_four_by_four_perfects_traps_catch_a_player_who_wins_and_blocks() {
    let (mut solver, mut random) = (Solver::new(), seeded(0));
    let mut play = || {
        let mut position = Position::new(Variant::Four.rules());
        for level in [Level::Perfect, Level::Medium].into_iter().cycle() {
            match level.pick(&position, &mut solver, PAGE_BUDGET, &mut random) {
                Some(square) => position = position.after(square),
                None => break,
            }
        }
        position.outcome()
    };
    // Traps that are set for a random player win about one game in seventy.
    let wins = (0..12).filter(|_| play() == Some(Outcome::Won(Mark::X))).count();
    assert!(wins >= 4, "{wins}");
}

#[test]
fn perfect_never_loses_and_beats_random_play_as_often_as_is_possible() {
    let [as_x, lost_as_x] = chances(Variant::Classic, [PERFECT, EASY]);
    let [lost_as_o, as_o] = chances(Variant::Classic, [EASY, PERFECT]);
    // Easy tries every move, so no loss here is no loss anywhere in the tree.
    assert_eq!((lost_as_x, lost_as_o), (0.0, 0.0));
    assert!((as_x - 191.0 / 192.0).abs() < 1e-12 && (as_o - 866.0 / 945.0).abs() < 1e-12);
}

#[test]
fn the_yardsticks_match_their_published_results() {
    let wins = |player| {
        [chances(Variant::Classic, [player, EASY])[0], chances(Variant::Classic, [EASY, player])[1]]
    };
    assert_eq!(wins(Player::Minimax).map(|share| (share * 1000.0).round()), [968.0, 777.0]);
    let [x, o] = wins(Player::Exploiter);
    assert!((x - 191.0 / 192.0).abs() < 1e-12 && (o - 866.0 / 945.0).abs() < 1e-12);
}

#[test]
fn perfect_varies_its_opening() {
    assert_eq!(numbers(options(Level::Perfect, &position(Variant::Classic, &[]))), [1, 3, 7, 9]);
}

#[test]
fn with_no_budget_perfect_still_takes_a_win_and_otherwise_plays_on() {
    let pick = |moves| {
        Level::Perfect.pick(&position(Variant::Six, moves), &mut Solver::new(), 0, &mut seeded(1))
    };
    assert_eq!(pick(&[1, 7, 2, 8, 3, 9]).unwrap().number(), 4);
    assert!([15, 16, 21, 22].contains(&pick(&[]).unwrap().number()));
}

/// Asserts that the page's budget proves a best move, and returns what that cost.
fn cost_of_best(position: &Position) -> u64 {
    let mut solver = Solver::new();
    let analysis = solver.solve(position, Goal::Best, PAGE_BUDGET, &mut |_| ());
    assert!(analysis.bounds().unwrap().is_exact(), "{position:?}");
    solver.visited()
}

#[test]
fn the_budget_proves_a_best_move_where_perfect_promises_one() {
    for seed in 0..24 {
        cost_of_best(&random_position(Variant::Four.rules(), seed as usize % 8, seed));
        cost_of_best(&random_position(Variant::Five.rules(), seed as usize % 12, seed));
        cost_of_best(&random_position(Variant::Six.rules(), 9 + seed as usize % 4, seed));
    }
}

#[test]
#[ignore = "slow"]
fn the_budget_proves_a_best_move_in_every_opening_and_many_middle_games() {
    for variant in [Variant::Four, Variant::Five] {
        let mut layer = vec![Position::new(variant.rules())];
        for moves in 0..=3 {
            let most = layer.iter().map(cost_of_best).max().unwrap();
            println!("{}, all positions of {moves} moves: at most {most}", variant.name());
            let next = layer.iter().flat_map(|p| p.distinct(p.free()).iter().map(|s| p.after(s)));
            layer = next.collect();
        }
    }
    for (variant, from) in [(Variant::Four, 4), (Variant::Five, 4), (Variant::Six, 9)] {
        let samples = (0..10_000).map(|n| random_position(variant.rules(), from + n % 3, n as u64));
        let most = samples.map(|position| cost_of_best(&position)).max().unwrap();
        println!("{}, 10,000 positions from {from} moves: at most {most}", variant.name());
    }
}

/// Follows Perfect's winning moves against every reply, and counts the positions that it met.
fn assert_converts(position: Position, within: u8, solver: &mut Solver) -> u64 {
    let analysis = solver.solve(&position, Goal::Best, PAGE_BUDGET, &mut |_| ());
    let Verdict::Win(Some(moves)) = analysis.value() else { panic!("{position:?}") };
    assert!(moves <= within, "{position:?}");
    let next = position.after(analysis.strongest().first().unwrap());
    if moves <= 2 {
        // The rules alone confirm the last two moves.
        let fork = next.completing(Mark::X).has_many() && next.completing(Mark::O).is_empty();
        assert!(next.outcome() == Some(Outcome::Won(Mark::X)) || fork, "{position:?}");
        return 1;
    }
    let replies = next.distinct(next.free()).iter().map(|reply| next.after(reply));
    1 + replies.map(|position| assert_converts(position, moves - 1, solver)).sum::<u64>()
}

#[test]
#[ignore = "slow"]
fn the_opener_wins_six_by_six_against_every_defence() {
    let met = assert_converts(position(Variant::Six, &[]), 6, &mut Solver::new());
    println!("{met} positions");
}

#[test]
fn perfect_wins_six_by_six_as_x_within_six_moves() {
    for (seed, &defender) in (0..).zip(Level::ALL) {
        let mut position = position(Variant::Six, &[]);
        while !position.is_over() {
            let level = if position.turn() == Mark::X { Level::Perfect } else { defender };
            position = position.after(level.choose(&position, seed).unwrap());
        }
        assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
        assert!(position.marks(Mark::X).len() <= 6);
    }
}

#[test]
#[ignore = "slow"]
fn the_budget_proves_a_best_move_in_early_six_by_six_positions_too() {
    for (moves, seed) in (1..9).flat_map(|moves| (0..50).map(move |seed| (moves, seed))) {
        cost_of_best(&random_position(Variant::Six.rules(), moves, seed));
    }
}
