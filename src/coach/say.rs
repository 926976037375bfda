//! The sentences of hints and reviews. Their English is in `text/en/coach.txt`, or in the file of
//! the game that their name starts with.

use crate::games::{Mark, Square, Threat};
use crate::protocol::{Msg, messages};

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
    hint_idea_trap(other: Mark);
    hint_idea_no_block(other: Mark);

    hint_play(square: Square);
    hint_wins();
    hint_try(other: Mark);
    hint_no_safe_square();
    hint_blocks(other: Mark);
    hint_forks(squares: Vec<Square>, other: Mark);
    hint_corners(other: Mark);
    hint_takes_fork(other: Mark);
    hint_stops_fork(other: Mark, squares: Vec<Square>);
    hint_only(other: Mark);
    hint_forces(other: Mark, squares: Vec<Square>);
    hint_builds();
    hint_avoids(squares: Vec<Square>);
    hint_over();
    hint_traps(squares: Vec<Square>, other: Mark);
    hint_no_block(other: Mark);
    hint_then_win_in(count: usize);
    hint_then_win(other: Mark);
    hint_then_draw();
    hint_chances(number: usize);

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
    review_always_block(mark: Mark, other: Mark);
    review_always_block_you(other: Mark);
    review_faultless();
    review_faultless_you();
    review_doubt(mark: Mark);
    review_doubt_you();
    review_clean();
    review_clean_you();
    review_slid(mark: Mark);
    review_slid_you();
    review_gave_up(mark: Mark);
    review_gave_up_you();
    review_won(mark: Mark);
    review_won_you();
    review_took_chance(mark: Mark);
    review_took_chance_you();
    review_praise_fork_you();
    review_praise_attack_you();
    review_praise_win_you();
    review_praise_save_you();
    review_praise_block_you();

    review_played(mark: Mark, square: Square);
    review_played_you(square: Square);
    review_move_missed_win(mark: Mark, square: Square);
    review_move_missed_win_you(square: Square);
    review_move_missed_block(mark: Mark, square: Square);
    review_move_missed_block_you(square: Square);
    review_move_made_line(mark: Mark, square: Square);
    review_move_made_line_you(square: Square);
    review_move_slipped(mark: Mark, square: Square);
    review_move_slipped_you(square: Square);
    review_can_fork(mark: Mark, square: Square);
    review_can_fork_you(square: Square);
    review_can_win(mark: Mark, square: Square);
    review_can_win_you(square: Square);
    review_can_block(mark: Mark, square: Square);
    review_can_block_you(square: Square);
    review_can_play(mark: Mark, square: Square);
    review_can_play_you(square: Square);
    review_lost_anyway(mark: Mark);
    review_lost_anyway_you();
    review_better_wins(mark: Mark, square: Square);
    review_better_wins_you(square: Square);
    review_better_forks(mark: Mark, square: Square);
    review_better_forks_you(square: Square);
    review_better_leads(mark: Mark, square: Square);
    review_better_leads_you(square: Square);
    review_better_draws(mark: Mark, square: Square);
    review_better_draws_you(square: Square);
    review_better_safe(square: Square);
    review_better_blocks(mark: Mark, square: Square);
    review_better_blocks_you(square: Square);
    review_better_looks(mark: Mark, square: Square);
    review_better_looks_you(square: Square);
    review_slide_start();
    review_slide_end(mark: Mark, high: usize, low: usize);
    review_slide_end_you(high: usize, low: usize);

    review_best_fork(squares: Vec<Square>);
    review_best_attack();
    review_best_win();
    review_best_save();
    review_best_block();

    review_instead(square: Square);
    review_plays(mark: Mark, square: Square);
    review_plays_you(square: Square);
    review_threat(mark: Mark, squares: Vec<Square>);
    review_threat_you(squares: Vec<Square>);
    review_wins(mark: Mark);
    review_wins_you();

    ultimate_idea_danger(other: Mark);
    ultimate_idea_capture(board: usize);
    ultimate_idea_block(other: Mark, board: usize);
    ultimate_idea_risk(board: usize, other: Mark, number: usize);
    ultimate_idea_pair(board: usize);
    ultimate_idea_stay(board: usize, other: Mark);
    ultimate_idea_empty(board: usize, other: Mark);
    ultimate_idea_marks(board: usize, other: Mark, count: usize);
    ultimate_idea_free(board: usize, other: Mark);
    ultimate_idea_send(other: Mark);

    ultimate_escapes(other: Mark, squares: Vec<Square>);
    ultimate_captures(board: usize);
    ultimate_sends_safely(other: Mark, board: usize);
    ultimate_sends(other: Mark, board: usize);
    ultimate_frees(other: Mark);

    ultimate_can_capture(mark: Mark, square: Square);
    ultimate_can_capture_you(square: Square);
    ultimate_can_choose(mark: Mark);
    ultimate_can_choose_you();
    ultimate_can_pair(mark: Mark, square: Square);
    ultimate_can_pair_you(square: Square);
    ultimate_soon_capture(mark: Mark, board: usize);
    ultimate_soon_capture_you(board: usize);
    ultimate_soon_choose(mark: Mark);
    ultimate_soon_choose_you();
    ultimate_takes(mark: Mark, board: usize);
    ultimate_takes_you(board: usize);
    gomoku_open_four();
    gomoku_double_four();
    gomoku_four_and_three();
    gomoku_double_three();
    gomoku_four();
    gomoku_open_three();
    gomoku_idea_make(threat: Msg);
    gomoku_idea_chain(other: Mark);
    gomoku_idea_three(other: Mark);
    gomoku_idea_prevent(other: Mark, threat: Msg);
    gomoku_idea_hinder(other: Mark);
    gomoku_idea_grow();
    gomoku_makes(threat: Msg);
    gomoku_chains();
    gomoku_stops_three(other: Mark);
    gomoku_prevents(other: Mark, threat: Msg);
    gomoku_hinders(other: Mark);
    gomoku_can_make(mark: Mark, threat: Msg, square: Square);
    gomoku_can_make_you(threat: Msg, square: Square);
    gomoku_can_chain(mark: Mark, square: Square);
    gomoku_can_chain_you(square: Square);
    gomoku_missed_three(mark: Mark);
    gomoku_missed_three_you();
}

/// A threat in words, such as "an open three", to go into another sentence.
pub fn threat_name(threat: Threat) -> Msg {
    match threat {
        Threat::OpenFour => gomoku_open_four(),
        Threat::DoubleFour => gomoku_double_four(),
        Threat::FourAndThree => gomoku_four_and_three(),
        Threat::DoubleThree => gomoku_double_three(),
        Threat::Four => gomoku_four(),
        Threat::OpenThree => gomoku_open_three(),
    }
}
