use super::*;
use crate::engine::Verdict;
use crate::gomoku::reference::{always_wins, wins_within};

fn analyse(position: &Position, count: usize, budget: u64) -> Analysis {
    Engine::small().analyse(position, count, &mut Budget::new(budget))
}

#[test]
fn any_budget_gives_different_moves_with_legal_lines() {
    for position in (0..2).flat_map(careless_game) {
        for budget in [0, 1, 30, 3000] {
            let moves = analyse(&position, 3, budget).moves;
            assert!(
                moves[0].0 != moves[1].0 && moves[1].0 != moves[2].0 && moves[0].0 != moves[2].0
            );
            for (square, _, line) in moves {
                assert_eq!(line[0], square);
                assert!(line.iter().try_fold(position, |position, &it| position.play(it)).is_ok());
            }
        }
    }
}

#[test]
fn a_small_budget_proves_every_short_win_and_loss_with_its_distance() {
    for position in (0..6).flat_map(careless_game) {
        let distance = |mark| (1..=3).find(|&moves| wins_within(&position, mark, moves));
        let (square, value, _) = analyse(&position, 1, 20_000).moves.remove(0);
        let (mover, next) = (position.turn(), position.after(square));
        if let Some(moves) = distance(mover) {
            assert_eq!(value, Value::Proved(Verdict::Win(Some(moves))), "{position:?}");
            assert!(wins_within(&next, mover, moves - 1));
        } else if let Some(moves) = distance(mover.other()) {
            assert_eq!(value, Value::Proved(Verdict::Loss(Some(moves))), "{position:?}");
            assert!(!wins_within(&next, mover.other(), moves - 1));
        } else {
            use Verdict::{Loss, Win};
            assert!(!matches!(value, Value::Proved(Win(Some(..=3)) | Loss(Some(..=3)))));
        }
    }
}

#[test]
fn a_lost_side_still_blocks() {
    for (moves, blocks) in
        [("f8 a1 g8 c1 h8 e1 i8", "e8 j8"), ("f8 a1 g8 a15 h6 o1 h7 o15 h8", "e8 i8 h5 h9")]
    {
        let (square, value, _) = analyse(&position(moves), 3, 20_000).moves.remove(0);
        let reply = Engine::small().choose(&position(moves), Level::Perfect, 20_000, 0).unwrap();
        assert!(matches!(value, Value::Proved(Verdict::Loss(Some(_)))));
        assert!(blocks.contains(&square.to_string()) && blocks.contains(&reply.to_string()));
    }
}

#[test]
fn a_dead_board_is_a_proved_draw() {
    let game = drawn_game();
    assert_eq!(game[225].outcome(), Some(Outcome::Draw));
    assert_eq!(analyse(&game[225], 3, 1000), Analysis::default());
    for position in &game[222..225] {
        let values: Vec<_> = analyse(position, 5, 1000).moves.iter().map(|it| it.1).collect();
        assert_eq!(values, vec![Value::Proved(Verdict::Draw); 225 - position.moves_played()]);
    }
}

/// Checks each proved move against every defence, and returns how many had no short proof.
fn check_proofs(games: std::ops::Range<u64>, budget: u64) -> usize {
    let (mut prover, mut long_proofs) = (Prover::new(), 0);
    let mut strategy = |position: &Position| {
        let line = prover.forced_win(position, position.turn(), &mut unlimited());
        Some(line.ok()??[0])
    };
    for position in games.flat_map(close_game) {
        for (square, value, _) in analyse(&position, 2, budget).moves {
            let (mover, next) = (position.turn(), position.after(square));
            let winner = match value {
                Value::Proved(Verdict::Win(_)) => mover,
                Value::Proved(Verdict::Loss(_)) => mover.other(),
                _ => continue,
            };
            assert!(always_wins(&next, winner, &mut strategy), "{square} in {position:?}");
            long_proofs += usize::from(!wins_within(&next, winner, 3));
        }
    }
    long_proofs
}

#[test]
fn proved_moves_hold_against_every_defence() {
    assert!(check_proofs(0..3, 600) > 3);
}

#[test]
#[ignore = "slow"]
fn long_proved_moves_hold_against_every_defence() {
    assert!(check_proofs(3..15, 4000) > 50);
}

#[test]
fn following_the_best_moves_of_a_proved_win_reaches_five() {
    let is_won = |position: &&Position| {
        matches!(analyse(position, 1, 2000).moves[0].1, Value::Proved(Verdict::Win(_)))
    };
    let starts: Vec<_> =
        (0..4).filter_map(|it| close_game(it).iter().find(is_won).copied()).collect();
    assert!(starts.len() > 1);
    for start in starts {
        let mut position = start;
        while let Some(&(square, value, _)) = analyse(&position, 1, 30_000).moves.first() {
            let is_winner = position.turn() == start.turn();
            assert!(!is_winner || matches!(value, Value::Proved(Verdict::Win(_))), "{position:?}");
            position = position.after(square);
        }
        assert_eq!(position.outcome(), Some(Outcome::Won(start.turn())));
        assert!(position.moves_played() < start.moves_played() + 26);
    }
}
