use super::super::shape::Threat;
use super::*;
use crate::gomoku::SIZE;

#[test]
fn each_square_is_named_for_the_threat_that_it_would_make() {
    for (moves, square, threat) in [
        ("f8 a1 g8 c1", "h8", Threat::OpenThree),
        ("e8 a1 g8 c1", "h8", Threat::OpenThree),
        ("f8 e8 g8 c1", "h8", Threat::Three),
        ("f8 e8 g8 j8", "h8", Threat::None),
        ("a8 a1 b8 c1", "c8", Threat::Three),
        ("f8 a1 g8 c1 g7 e1 f6 g1", "h8", Threat::DoubleThree),
        ("e8 d8 f8 c1 g8 e1 g7 g1 f6 o1", "h8", Threat::FourThree),
        // Two fours along one line.
        ("e8 a1 g8 c1 i8 e1 k8 o1", "h8", Threat::OpenFour),
    ] {
        let pattern = Board::new(&position(moves)).pattern(Mark::X, square.parse().unwrap());
        assert_eq!(pattern.threat, threat, "{moves}");
    }
}

#[test]
fn a_score_is_the_same_move_by_move_from_scratch_and_turned_round() {
    let network = Network::tuned();
    let (mut node, mut turned) = (network.node(&Position::new()), Position::new());
    for pair in careless_game(1).windows(2) {
        let square = pair[0].legal_moves().find(|&it| pair[1].mark_at(it).is_some()).unwrap();
        let (row, column) = square.locate();
        node = network.after(&node, square);
        turned = turned.after(Square::at(column, SIZE - 1 - row));
        assert_eq!(node.board.hash, Board::new(&pair[1]).hash);
        for position in [pair[1], turned] {
            assert_eq!(network.score(&node), network.score(&network.node(&position)));
        }
    }
}
