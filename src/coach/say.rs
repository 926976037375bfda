//! The sentences of hints and reviews. Their English is in `text/en/coach.txt`.

use crate::games::{Mark, Square};
use crate::protocol::messages;

messages! {
    no_move();

    hint_idea_win();
    hint_idea_lost(other: Mark);
    hint_idea_always_lost(other: Mark);
    hint_idea_block(other: Mark);
    hint_idea_fork();
    hint_idea_corner(other: Mark);
    hint_idea_stop_fork(other: Mark);
    hint_idea_only();
    hint_idea_force(other: Mark);
    hint_idea_build();
    hint_idea_avoid();
    hint_idea_misere();
    hint_idea_hold();
    hint_idea_over();

    hint_play(square: Square);
    hint_wins();
    hint_try(other: Mark);
    hint_no_safe_square();
    hint_blocks(other: Mark);
    hint_forks(squares: Vec<Square>, other: Mark);
    hint_corners(other: Mark);
    hint_stops_fork(other: Mark, squares: Vec<Square>);
    hint_only(other: Mark);
    hint_forces(other: Mark, squares: Vec<Square>);
    hint_builds();
    hint_avoids(squares: Vec<Square>);
    hint_over();
    hint_guess();
    hint_then_win_in(count: usize);
    hint_then_win(other: Mark);
    hint_then_draw();

    review_missed_win(mark: Mark);
    review_missed_win_you();
    review_missed_block(mark: Mark);
    review_missed_block_you();
    review_made_line(mark: Mark);
    review_made_line_you();
    review_allowed_fork(mark: Mark, other: Mark);
    review_allowed_fork_you(other: Mark);
    review_allowed_win(mark: Mark, other: Mark);
    review_allowed_win_you(other: Mark);
    review_slipped(mark: Mark);
    review_slipped_you();
    review_always(other: Mark);
    review_always_block(other: Mark, mark: Mark);
    review_always_block_you(other: Mark);
    review_faultless();
    review_faultless_you();
    review_faultless_best_you();

    review_move_missed_win(square: Square);
    review_move_missed_block(square: Square);
    review_move_made_line(square: Square);
    review_move_allowed_fork(square: Square, other: Mark, fork: Square);
    review_move_allowed_fork_you(square: Square, fork: Square);
    review_move_allowed_win(square: Square, other: Mark, start: Square);
    review_move_allowed_win_you(square: Square, start: Square);
    review_move_slipped(square: Square);
    review_lost_anyway();
    review_better_wins(square: Square);
    review_better_forks(square: Square);
    review_better_leads(square: Square);
    review_better_draws(square: Square);
    review_better_safe(square: Square);

    review_best_fork(square: Square, squares: Vec<Square>);
    review_best_win(square: Square);
    review_best_save(square: Square);
    review_best_block(square: Square);

    review_instead(square: Square);
    review_plays(mark: Mark, square: Square);
    review_plays_you(square: Square);
    review_threat(mark: Mark, squares: Vec<Square>);
    review_threat_you(squares: Vec<Square>);
    review_wins(mark: Mark);
    review_wins_you();
}
