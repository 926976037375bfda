use super::*;
use crate::gomoku::reference::{always_wins, is_chain, wins_within};

/// Compares both sides' answers with the plain search's, and returns how many wins took exactly
/// `moves`.
fn compare(games: std::ops::Range<u64>, moves: u8) -> usize {
    let (mut prover, mut wins) = (Prover::new(), 0);
    for position in games.flat_map(|seed| [careless_game(seed), close_game(seed)].concat()) {
        for mark in [Mark::X, Mark::O] {
            let mut can_win = |moves| prover.can_win(&position, mark, moves, &mut unlimited());
            let is_won = wins_within(&position, mark, moves);
            assert_eq!(can_win(moves), Ok(is_won), "{mark} in {moves}: {position:?}");
            wins += usize::from(is_won && can_win(moves - 1) == Ok(false));
        }
    }
    wins
}

#[test]
fn short_wins_are_exactly_those_of_a_plain_search() {
    for moves in 1..=3 {
        assert!(compare(0..10, moves) > 10);
    }
}

#[test]
#[ignore = "slow"]
fn wins_in_four_are_exactly_those_of_a_plain_search() {
    assert!(compare(0..40, 4) > 10);
}

#[test]
fn a_defenders_four_delays_a_win_by_one_move() {
    // X has a double three. With three marks on the bottom row, O can make one four.
    for (noughts, moves) in [("o1", 2), ("c1", 3)] {
        let position = position(&format!("f8 a1 g8 b1 h6 {noughts} h7 o15 h8"));
        let can_win = |moves| Prover::new().can_win(&position, Mark::X, moves, &mut unlimited());
        assert_eq!([moves - 1, moves].map(can_win), [Ok(false), Ok(true)]);
    }
}

#[test]
fn a_chain_is_a_win_by_fours_and_none_is_shorter() {
    let (mut prover, mut longest) = (Prover::new(), 0);
    for position in (0..30).flat_map(careless_game) {
        let mut chain = |most| prover.shortest_chain(&position, most, &mut unlimited()).unwrap();
        let found = chain(12);
        let moves = found.as_ref().map_or(5, |line| line.len().div_ceil(2) as u8);
        assert!(found.is_none_or(|line| is_chain(&position, &line)), "{position:?}");
        assert!(!has_chain(&position, moves.min(5) - 1), "{position:?}");
        assert_eq!(chain(moves - 1), None);
        longest = longest.max(chain(12).map_or(0, |line| line.len()));
    }
    assert!(longest >= 9);
}

/// Whether the side to move wins by fours in so many moves, by the rules alone.
fn has_chain(position: &Position, moves: u8) -> bool {
    let mark = position.turn();
    let continues = |square| {
        let next = position.after(square);
        // A four leaves a five to make after either of two replies, as one may be its block.
        let fives = |reply| wins_within(&next.after(reply), mark, 1);
        next.legal_moves().take(2).any(fives)
            && next.legal_moves().all(|reply| has_chain(&next.after(reply), moves - 1))
    };
    let fours = || Board::new(position).within_reach(mark, 2).into_iter();
    moves > 0
        && !position.is_over()
        && (wins_within(position, mark, 1) || moves > 1 && fours().any(continues))
}

#[test]
fn a_forced_win_beats_every_defence() {
    let (mut prover, mut long_wins) = (Prover::new(), 0);
    for position in (0..3).flat_map(close_game) {
        for mark in [Mark::X, Mark::O] {
            let Ok(Some(line)) = prover.forced_win(&position, mark, &mut Budget::new(200)) else {
                continue;
            };
            let end =
                line.iter().fold(position, |position, &square| position.play(square).unwrap());
            assert_eq!(end.outcome(), Some(Outcome::Won(mark)), "{position:?} {line:?}");
            let mut strategy = |position: &Position| {
                Some(prover.forced_win(position, mark, &mut unlimited()).ok()??[0])
            };
            assert!(always_wins(&position, mark, &mut strategy), "{position:?}");
            long_wins += usize::from(line.len() > 6);
        }
    }
    assert!(long_wins > 3);
}
