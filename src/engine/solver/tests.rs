use super::*;
use crate::rules::{Rules, Variant};
use crate::testing::{
    Reference, ShallowReference, numbers, position, random_position, square, unfinished_positions,
};

const PLENTY: u64 = u64::MAX;

fn empty(width: u8, height: u8, run: u8) -> Position {
    Position::new(Rules::new(width, height, run).unwrap())
}

fn assert_agrees(solver: &mut Solver, reference: &mut Reference, position: &Position) {
    let expected: Vec<_> =
        position.free().iter().map(|s| (s, reference.verdict(position, s))).collect();
    let found: Vec<_> = solver.analyse(position, PLENTY).verdicts().collect();
    assert_eq!(found, expected, "{position:?}");
    let best = Solver::new().solve(position, Goal::Best, PLENTY, &mut |_| ());
    assert_eq!(best.strongest(), reference.best(position), "{position:?}");
}

#[test]
fn it_agrees_with_plain_minimax_on_every_small_position() {
    for variant in [Variant::Classic, Variant::Misere] {
        let (mut solver, mut reference) = (Solver::new(), Reference::default());
        for position in unfinished_positions(variant.rules()) {
            assert_agrees(&mut solver, &mut reference, &position);
        }
    }
}

fn assert_agrees_on_samples(rules: Rules, free: usize, samples: u64) {
    let mut solver = Solver::new();
    for seed in 0..samples {
        let moves = rules.area() - free + seed as usize % 3;
        let position = random_position(rules, moves, seed);
        assert_agrees(&mut solver, &mut Reference::default(), &position);
    }
}

#[test]
fn it_agrees_with_plain_minimax_on_the_bigger_boards() {
    for variant in [Variant::Four, Variant::Five, Variant::Six] {
        assert_agrees_on_samples(variant.rules(), 11, 40);
    }
}

#[test]
#[ignore = "slow"]
fn it_agrees_with_plain_minimax_from_further_out() {
    for variant in [Variant::Four, Variant::Five, Variant::Six] {
        assert_agrees_on_samples(variant.rules(), 14, 40);
    }
}

#[test]
fn it_agrees_with_plain_minimax_on_odd_shapes() {
    for (width, height, run) in [(4, 3, 3), (2, 6, 3), (12, 1, 3), (1, 11, 4), (7, 3, 4), (8, 8, 6)]
    {
        let rules = Rules::new(width, height, run).unwrap();
        assert_agrees_on_samples(rules, 10, 12);
        assert_agrees_on_samples(rules.misere(), 9, 4);
    }
    for tiny in [empty(1, 1, 1), empty(2, 2, 1), empty(2, 2, 2), empty(2, 3, 2), empty(3, 1, 2)] {
        assert_agrees(&mut Solver::new(), &mut Reference::default(), &tiny);
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    let value = |position| Solver::new().solve(&position, Goal::Best, PLENTY, &mut |_| ()).value();
    for drawn in [empty(3, 3, 3), empty(4, 4, 4), empty(5, 4, 4), empty(5, 5, 4), empty(64, 1, 64)]
    {
        assert_eq!(value(drawn), Verdict::Draw, "{drawn:?}");
    }
    for won in [empty(4, 3, 3), empty(4, 4, 3), empty(8, 8, 3)] {
        assert!(matches!(value(won), Verdict::Win(Some(_))), "{won:?}");
    }
}

#[test]
fn six_by_six_is_won_in_six_from_square_fifteen() {
    let analysis = Solver::new().solve(&empty(6, 6, 4), Goal::Best, PLENTY, &mut |_| ());
    assert_eq!(analysis.verdict_of(square(15)), Verdict::Win(Some(6)));
}

#[test]
fn only_the_centre_holds_at_misere() {
    let analysis = Solver::new().analyse(&position(Variant::Misere, &[]), PLENTY);
    assert_eq!(analysis.value(), Verdict::Draw);
    assert_eq!(numbers(analysis.strongest()), [5]);
}

#[test]
fn only_four_replies_to_the_centre_hold_on_five_by_five() {
    let analysis = Solver::new().analyse(&position(Variant::Five, &[13]), PLENTY);
    assert_eq!(analysis.value(), Verdict::Draw);
    assert_eq!(numbers(analysis.strongest()), [7, 9, 17, 19]);
}

#[test]
fn a_small_budget_gives_less_but_nothing_false() {
    let position = position(Variant::Five, &[13]);
    let truth = Solver::new().analyse(&position, PLENTY);
    let mut unknown = 0;
    for budget in [0, 1, 100, 3_000, 20_000] {
        let mut solver = Solver::new();
        let partial = solver.analyse(&position, budget);
        assert!(solver.visited() <= budget);
        assert_eq!(partial, Solver::new().analyse(&position, budget), "results repeat");
        for (&(_, bounds), &(_, exact)) in partial.moves.iter().zip(&truth.moves) {
            assert!((bounds.worst..=bounds.best).contains(&exact.best));
            unknown += usize::from(bounds.verdict() == Verdict::Unknown);
        }
    }
    assert!(unknown >= 24);
}

#[test]
fn one_solver_serves_different_boards() {
    let mut solver = Solver::new();
    for variant in [Variant::Classic, Variant::Misere, Variant::Classic] {
        assert_agrees(&mut solver, &mut Reference::default(), &position(variant, &[1]));
    }
}

#[test]
fn a_finished_game_has_no_verdicts() {
    let won = position(Variant::Classic, &[1, 4, 2, 5, 3]);
    assert_eq!(Solver::new().analyse(&won, PLENTY).verdicts().count(), 0);
}

#[test]
fn short_wins_on_open_boards_agree_with_a_plain_search() {
    for (variant, seed) in (0..60).map(|seed| ([Variant::Five, Variant::Six][seed % 2], seed)) {
        let position = random_position(variant.rules(), 3 + seed % 9, seed as u64);
        let analysis = Solver::new().solve(&position, Goal::Horizon(7), PLENTY, &mut |_| ());
        for moves in 1..=4 {
            let found = analysis.moves_where(|bounds| bounds.worst >= Score::win(2 * moves - 1));
            assert_eq!(found, ShallowReference::wins_within(&position, moves), "{position:?}");
        }
    }
}
