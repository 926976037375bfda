//! Everything that is said about puzzles. The English is in `text/en/puzzles.txt`, and for
//! the names that start with `ultimate` in `text/en/ultimate.txt`.

use crate::games::{Mark, Square};
use crate::protocol::messages;

messages! {
    puzzle_claim_over();
    puzzle_claim_no_win(mark: Mark, count: usize);
    puzzle_claim_sooner(mark: Mark, count: usize);
    puzzle_claim_no_save(mark: Mark);
    puzzle_many_wins(mark: Mark);
    puzzle_no_one_answer();
    puzzle_claim_many_saves(mark: Mark);
    puzzle_too_hard();
    puzzle_no_mistakes();
    puzzle_no_daily();
    puzzle_no_answer();
    puzzle_no_such_kind();

    puzzle_go_on(other: Mark, square: Square, count: usize);
    puzzle_your_turn(other: Mark, square: Square);

    puzzle_right(square: Square);
    puzzle_looks_right(square: Square);
    puzzle_key_move(square: Square);
    puzzle_end_line();
    puzzle_end_fork(other: Mark);
    puzzle_end_cornered(other: Mark, square: Square);
    puzzle_end_draw(other: Mark);

    puzzle_wrong(square: Square);
    puzzle_looks_wrong(square: Square);
    puzzle_watch();
    puzzle_miss_draw();
    puzzle_miss_wins(other: Mark, square: Square);
    puzzle_miss_fork(other: Mark, square: Square);
    puzzle_miss_blocks(other: Mark, square: Square);
    puzzle_miss_answers(other: Mark, square: Square);
    puzzle_miss_no_win(other: Mark);
    puzzle_miss_late();
    puzzle_miss_unsure();
    puzzle_miss_line();
    puzzle_miss_cornered(square: Square);
    ultimate_miss_capture();
    gomoku_chain_on(other: Mark, square: Square);
    gomoku_miss_four(other: Mark);
    gomoku_miss_chain();
}
