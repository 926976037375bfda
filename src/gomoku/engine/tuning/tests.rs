use super::*;
use crate::gomoku::engine::features::{WEIGHTS, mood};
use crate::gomoku::tests::position;

#[test]
fn what_the_learner_learns_reaches_the_network() {
    // X's move should be far from the other marks, and X should expect to win.
    let (untrained, best) = (Network::new(&[0; WEIGHTS]), "e5".parse().unwrap());
    let positions = [position("h8 i8 h9 j9"), position("h8 i8 h9 j9 g8")];
    let samples = [(0, 0.9, Some(best)), (1, 0.1, None)].map(|(i, share, best)| {
        Sample::new(&untrained, &untrained.node(&positions[i]), share, best)
    });
    let mut learner = Learner::new(&mut seeded(0));
    learner.train(&samples, 60_000, 0.7, &mut seeded(0));

    let network = Network::new(&learner.bytes());
    for (position, sample) in positions.iter().zip(&samples) {
        let share = share_of_points(network.score(&network.node(position)));
        let learnt = sample.share + learner.values().learn_share(sample, &mut learner.zeros());
        assert!((share - learnt).abs() < 0.01 && (share - sample.share).abs() < 0.2, "{share}");
    }
    let node = network.node(&positions[0]);
    let appeal = network.policy(mood(false, 0)).appeals(&node);
    assert!(appeal(best) > appeal("h7".parse().unwrap()) + SCORE_UNIT);
}

#[test]
fn self_play_games_run_until_they_are_decided() {
    let mut search = Search::new(Network::tuned(), 12);
    let games = (0..10).map(|seed| play(&mut search, 300, &mut seeded(seed)));
    let decided = games.filter(|samples| (samples[0].share - 0.5).abs() > 0.49);
    assert!(decided.count() >= 7);
}
