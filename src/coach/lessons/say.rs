//! The course's messages, and the names by which `lessons.txt` refers to them.
//!
//! Their English is in `text/en/lessons.txt`, or in the file of their game.

use crate::games::{Aim, Game, Mark, Square};
use crate::protocol::{Msg, messages};

messages! {
    lesson_win();
    lesson_block();
    lesson_fork();
    lesson_stop_fork();
    lesson_opening();
    lesson_exam();
    lesson_misere();
    lesson_four();
    lesson_ultimate();
    lesson_vanishing();
    lesson_sending();
    lesson_sacrifice();
    lesson_ultimate_opening();

    lesson_do_win(mark: Mark);
    lesson_do_block(mark: Mark, other: Mark);
    lesson_do_fork(mark: Mark);
    lesson_do_stop_fork(mark: Mark, other: Mark);
    lesson_do_force(mark: Mark, other: Mark);
    lesson_do_open(mark: Mark);
    lesson_do_hold(mark: Mark);
    lesson_do_avoid(mark: Mark);
    lesson_do_trap(mark: Mark, other: Mark);
    lesson_do_misere_start(mark: Mark);
    lesson_do_open_three(mark: Mark);
    lesson_do_send(mark: Mark, other: Mark, board: usize);
    lesson_do_capture(mark: Mark);
    lesson_do_choose(mark: Mark);
    lesson_do_finish(mark: Mark);
    lesson_do_escape(mark: Mark, other: Mark);
    lesson_do_steer(mark: Mark, other: Mark);
    lesson_do_give(mark: Mark, other: Mark);
    lesson_do_give_and_win(mark: Mark, other: Mark);
    lesson_do_send_back(mark: Mark, other: Mark);
    lesson_do_use_middle(mark: Mark);
    lesson_do_outlast(mark: Mark);
    lesson_do_true_block(mark: Mark, other: Mark, square: Square);
    lesson_do_wait(mark: Mark, other: Mark, square: Square);
    lesson_five();
    lesson_open_three();
    lesson_double_three();
    lesson_chain();
    lesson_do_five(mark: Mark);
    lesson_do_block_four(mark: Mark, other: Mark);
    lesson_do_open_four(mark: Mark);
    lesson_do_stop_three(mark: Mark, other: Mark);
    lesson_do_double_three(mark: Mark);
    lesson_do_four_three(mark: Mark);
    lesson_do_stop_double(mark: Mark, other: Mark);
    lesson_do_chain(mark: Mark);
}

/// The message that goes with a lesson's opening animation.
pub fn idea(name: &str) -> Option<Msg> {
    Some(match name {
        "win" => lesson_win(),
        "block" => lesson_block(),
        "fork" => lesson_fork(),
        "stop_fork" => lesson_stop_fork(),
        "opening" => lesson_opening(),
        "exam" => lesson_exam(),
        "misere" => lesson_misere(),
        "four" => lesson_four(),
        "ultimate" => lesson_ultimate(),
        "vanishing" => lesson_vanishing(),
        "sending" => lesson_sending(),
        "sacrifice" => lesson_sacrifice(),
        "ultimate_opening" => lesson_ultimate_opening(),
        "five" => lesson_five(),
        "open_three" => lesson_open_three(),
        "double_three" => lesson_double_three(),
        "chain" => lesson_chain(),
        _ => return None,
    })
}

/// The goal of a step that begins after `start`.
pub fn goal(name: &str, start: &Game, aim: Aim) -> Option<Msg> {
    let (mark, position) = (start.turn(), start.position());
    // The other side's mark that is next to vanish. It is the same after any move by the player.
    let next_to_go = || position.after(*position.legal_moves().first()?).fading();
    Some(match name {
        "do_win" => lesson_do_win(mark),
        "do_block" => lesson_do_block(mark, mark.other()),
        "do_fork" => lesson_do_fork(mark),
        "do_stop_fork" => lesson_do_stop_fork(mark, mark.other()),
        "do_force" => lesson_do_force(mark, mark.other()),
        "do_open" => lesson_do_open(mark),
        "do_hold" => lesson_do_hold(mark),
        "do_avoid" => lesson_do_avoid(mark),
        "do_trap" => lesson_do_trap(mark, mark.other()),
        "do_misere_start" => lesson_do_misere_start(mark),
        "do_open_three" => lesson_do_open_three(mark),
        "do_send" => {
            let Aim::Send(board) = aim else { return None };
            lesson_do_send(mark, mark.other(), board.into())
        }
        "do_capture" => lesson_do_capture(mark),
        "do_choose" => lesson_do_choose(mark),
        "do_finish" => lesson_do_finish(mark),
        "do_escape" => lesson_do_escape(mark, mark.other()),
        "do_steer" => lesson_do_steer(mark, mark.other()),
        "do_give" => lesson_do_give(mark, mark.other()),
        "do_give_and_win" => lesson_do_give_and_win(mark, mark.other()),
        "do_send_back" => lesson_do_send_back(mark, mark.other()),
        "do_use_middle" => lesson_do_use_middle(mark),
        "do_five" => lesson_do_five(mark),
        "do_block_four" => lesson_do_block_four(mark, mark.other()),
        "do_open_four" => lesson_do_open_four(mark),
        "do_stop_three" => lesson_do_stop_three(mark, mark.other()),
        "do_double_three" => lesson_do_double_three(mark),
        "do_four_three" => lesson_do_four_three(mark),
        "do_stop_double" => lesson_do_stop_double(mark, mark.other()),
        "do_chain" => lesson_do_chain(mark),
        "do_outlast" => lesson_do_outlast(mark),
        "do_true_block" => lesson_do_true_block(mark, mark.other(), next_to_go()?),
        "do_wait" => lesson_do_wait(mark, mark.other(), next_to_go()?),
        _ => return None,
    })
}
