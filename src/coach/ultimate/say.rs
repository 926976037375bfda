//! The sentences that only Ultimate needs. Their English is in `text/en/ultimate.txt`.

use crate::games::{Mark, Square};
use crate::protocol::messages;

messages! {
    ultimate_idea_danger(other: Mark);
    ultimate_idea_capture();
    ultimate_idea_block(other: Mark);
    ultimate_idea_send(other: Mark);

    ultimate_escapes(other: Mark, squares: Vec<Square>);
    ultimate_captures(board: usize);
    ultimate_sends_safely(other: Mark, board: usize);
    ultimate_sends(other: Mark, board: usize);
    ultimate_frees(other: Mark);
    ultimate_chances(number: usize);

    ultimate_miss_capture();
    ultimate_miss_late();

    ultimate_review_doubt(mark: Mark);
    ultimate_review_doubt_you();
    ultimate_review_clean();
    ultimate_review_clean_you();

    ultimate_move_gave_board(square: Square, other: Mark, start: Square);
    ultimate_move_gave_choice(square: Square, other: Mark);
    ultimate_move_doubt(square: Square);
    ultimate_better(square: Square, high: usize, low: usize);

    lesson_ultimate();
    lesson_do_send(mark: Mark, other: Mark, board: usize);
    lesson_do_capture(mark: Mark);
    lesson_do_choose(mark: Mark);
    lesson_do_finish(mark: Mark);
    lesson_do_escape(mark: Mark, other: Mark);
}
