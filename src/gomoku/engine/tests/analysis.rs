use super::*;
use crate::engine::Verdict;
use crate::gomoku::reference::wins_within;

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
