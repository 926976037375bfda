use super::learner::{WEIGHTS, transform};
use super::*;
use crate::ultimate::Square;
use crate::ultimate::engine::tests::random_game;

/// The learner's expected share of the points, seen through a symmetry.
fn guess(learner: &Learner, state: State, symmetry: usize) -> f32 {
    learner.add_gradient(&(state, 0.0), symmetry, &mut vec![0.0; WEIGHTS])
}

/// A learner that has been taught that X always wins.
fn biased_learner() -> Learner {
    let sample = |position: &Position| (State::new(position), 1.0 - position.turn() as u8 as f32);
    let samples: Vec<Sample> = random_game(1).iter().map(sample).collect();
    let mut learner = Learner::new(&mut seeded(0));
    learner.train(&samples, 20_000, 0.005, &mut seeded(0));
    learner
}

#[test]
fn what_the_learner_learns_reaches_the_network() {
    let learner = biased_learner();
    let network = Network::new(&learner.bytes());
    let mut total = [0.0; 2];
    for state in random_game(1)[..40].iter().map(State::new) {
        let share = share_of_points(network.score(&network.node(state)));
        assert!((share - guess(&learner, state, 0)).abs() < 0.05);
        total[state.mover()] += share / 20.0;
    }
    assert!(total[0] > 0.7 && total[1] < 0.3, "{total:?}");
}

#[test]
fn a_turned_lesson_is_the_lesson_of_the_turned_game() {
    let (learner, mut random) = (Learner::new(&mut seeded(0)), seeded(2));
    for symmetry in 0..8 {
        let [mut state, mut transformed] = [State::new(&Position::new()); 2];
        while !is_settled(&state) {
            let square = *state.moves().collect::<Vec<_>>().choose(&mut random).unwrap();
            let (board, cell) = square.indices();
            state = state.after(square);
            transformed = transformed
                .after(Square::at(transform(board, symmetry), transform(cell, symmetry)));
            assert!(
                (guess(&learner, state, symmetry) - guess(&learner, transformed, 0)).abs() < 1e-5
            );
        }
    }
}
